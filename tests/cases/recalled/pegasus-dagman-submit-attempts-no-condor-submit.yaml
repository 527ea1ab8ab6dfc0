origin: written from memory in the style of public reports; model-labelled
truth: DAGMan cannot find condor_submit on the PATH it inherited from the service.
category: [dag, config, job-environment]
mentions: [PATH|DAGMAN_CONDOR_SUBMIT_EXE, condor_submit]
