origin: model-written
category: [lookup, user-action]
codes: ['shadow-exit:102']
mentions: [kill|remov]
