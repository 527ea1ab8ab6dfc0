origin: HTCondor 23.9.6, grep of StarterLog and job event log
truth: The job checkpoints by exiting 85 (checkpoint_exit_code), was restarted twice and ended with 0.
category: [success]
codes: ['job-exit:0']
mentions: [succe|normal|checkpoint|(status|code|value) 0]
