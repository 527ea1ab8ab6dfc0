origin: written from memory in the style of public reports; model-labelled
truth: The schedd reached its limit on open files; raise the limit or run fewer jobs at a time.
category: [daemon-failure]
not_codes: ['job-exit:174']
mentions: [file descriptor|open files, ulimit|MAX_FILE_DESCRIPTORS|LimitNOFILE|MAX_JOBS_RUNNING]
