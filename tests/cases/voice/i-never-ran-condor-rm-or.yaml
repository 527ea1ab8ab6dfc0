origin: model-written
category: [user-action]
codes: ['hold:1']
mentions: [condor_hold|held by]
never: [memory|input]
