origin: written from memory in the style of public reports; model-labelled
truth: 'The CE wrapper cannot find the HTCondor tool that it calls: HTCondor is too old, or installed somewhere that
  is not on PATH.'
category: [config, job-environment, undetermined]
not_codes: ['job-exit:6']
mentions: [condor_job_router_info, \bPATH\b|install]
