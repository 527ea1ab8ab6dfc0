origin: written from memory in the style of public reports; model-labelled
truth: gLExec on the worker refused to map the user's proxy, so the sandbox could not be handed to the user. The site's
  syslog has the reason.
category: [credential, auth, config, grid, job-environment]
codes: ['hold:28']
not_codes: ['job-exit:256', 'errno:28']
mentions: [glexec]
