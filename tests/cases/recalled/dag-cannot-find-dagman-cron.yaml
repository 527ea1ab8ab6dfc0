origin: written from memory in the style of public reports; model-labelled
truth: The service's PATH lacks HTCondor's bin directory, so condor_submit_dag cannot find condor_dagman.
category: [dag, config, submit-error, job-environment]
not_codes: ['job-exit:1']
mentions: [condor_dagman, \bPATH\b]
