origin: HTCondor 23.9.6, job event log
truth: The job's own transfer plugin, box_plugin.py, failed on a missing Python module and exited 1 without a result.
  The log shows only that the plugin failed.
category: [input-transfer]
codes: ['hold:13']
not_codes: ['job-exit:1']
mentions: [plugin]
