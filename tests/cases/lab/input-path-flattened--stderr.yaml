origin: HTCondor 23.9.6, submit file, job event log and the job's stderr
truth: inputs/params.json was transferred to the top of the scratch directory as params.json, but the program opens
  inputs/params.json.
category: [job-error, input-transfer]
codes: ['job-exit:1']
mentions: [params\.json, preserve_relative_paths|top of|top.level|flatten|scratch|sandbox]
