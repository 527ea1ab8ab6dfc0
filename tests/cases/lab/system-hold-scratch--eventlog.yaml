origin: HTCondor 23.9.6, job event log
truth: The job asked for 20 MB of disk and wrote 90; a named SYSTEM_PERIODIC_HOLD held it with its own text and
  subcode 28, which is no errno.
category: [disk]
codes: ['hold:26']
not_codes: ['errno:28']
mentions: [request_disk]
