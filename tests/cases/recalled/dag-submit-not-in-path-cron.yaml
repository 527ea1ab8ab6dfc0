origin: written from memory in the style of public reports; model-labelled
truth: cron's PATH lacks HTCondor's bin directory, where condor_submit_dag looks for condor_dagman.
category: [dag, config, submit-error, job-environment]
mentions: [\bPATH\b, condor_dagman]
