origin: HTCondor 23.9.6, condor_submit
truth: MAX_JOBS_PER_OWNER = 20, and alice had 15 jobs queued when she submitted 15 more.
category: [submit-error]
mentions: [MAX_JOBS_PER_OWNER]
