origin: model-written
category: [lookup, user-action, undetermined, job-policy]
codes: ['shadow-exit:113']
mentions: [remov]
