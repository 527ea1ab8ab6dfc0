origin: HTCondor 23.9.6, condor_submit
truth: queue 1000 exceeds the schedd's MAX_JOBS_PER_SUBMISSION of 200.
category: [submit-error]
mentions: [MAX_JOBS_PER_SUBMISSION|max_materialize|max_idle]
