origin: HTCondor 23.9.6, job event log
truth: A child of the job's script was sent SIGKILL by the script itself. The paste shows 137 = 128 + 9 but not the sender; memory use was 5 of 256 MB.
category: [undetermined, job-crash]
codes: ['job-exit:137']
mentions: [SIGKILL|signal 9]
