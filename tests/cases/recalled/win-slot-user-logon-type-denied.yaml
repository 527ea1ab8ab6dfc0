origin: written from memory in the style of public reports; model-labelled
truth: 'Windows error 1385: policy denies the slot account the logon type it needs, so the starter cannot create
  the job''s user.'
category: [config, credential, daemon-failure]
not_codes: ['job-exit:1385']
mentions: ['log ?on (type|right|locally|as)|user right|group policy']
