origin: HTCondor 23.9.6, StarterLog
truth: SINGULARITY_JOB = true on a machine where /usr/bin/singularity is not installed.
category: [container, config]
mentions: [singularity|apptainer]
