origin: HTCondor 23.9.6, job script, job stderr and job event log
truth: The job's script runs an Apptainer image that does not exist on the execution point.
category: [container, job-environment]
codes: ['job-exit:255']
mentions: [tools_1\.4\.sif|image]
