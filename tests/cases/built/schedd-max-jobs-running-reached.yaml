origin: built around a message in HTCondor's programs; model-labelled
truth: The schedd is at its MAX_JOBS_RUNNING limit.
category: [no-match, config]
mentions: [MAX_JOBS_RUNNING]
