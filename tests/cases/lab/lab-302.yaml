origin: HTCondor 23.9.6, condor_submit and condor_status
truth: A submit requirement of the site rejected a request for 16 cores. The schedd is up.
category: [submit-error]
mentions: [8 cores|request_cpus|SUBMIT_REQUIREMENT]
