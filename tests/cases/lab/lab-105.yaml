origin: HTCondor 23.9.6, condor_history and job event log
truth: The job's script sent SIGKILL to itself. The paste shows signal 9 but not its sender, and memory use was tiny.
category: [undetermined, job-crash]
codes: ['signal:9']
mentions: [StarterLog|StartLog|dmesg|kernel|journalctl|stderr]
