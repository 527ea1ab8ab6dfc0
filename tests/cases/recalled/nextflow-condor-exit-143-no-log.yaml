origin: written from memory in the style of public reports; model-labelled
truth: '143 is SIGTERM: something told the task to stop, such as an eviction, a hold or a removal. The job''s event log
  would say which.'
category: [undetermined, eviction, job-crash]
mentions: [SIGTERM|signal 15, condor_history|event log|job log|user log]
