origin: https://github.com/dask/dask-jobqueue/issues/479
truth: HTCondor had started all 100 jobs; the delay was inside the jobs, in workers starting and connecting. The
  thread's end was not seen.
category:
- undetermined
- success
- lookup
mentions:
- condor_tail|condor_ssh_to_job|stderr|\.err|error file|(job|event|worker)('s|s')? (event )?logs?
