origin: HTCondor 23.9.6, job event log
truth: The job asked for 100 MB and used 179; the machine's hold policy held it.
category: [memory]
codes: ['hold:21']
not_codes: ['shadow-exit:102', 'errno:102']
mentions: [request_memory]
