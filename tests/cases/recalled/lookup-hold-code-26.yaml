origin: written from memory in the style of public reports; model-labelled
truth: 'A question: 26 is SystemPolicy, a hold by SYSTEM_PERIODIC_HOLD.'
category: [lookup]
codes: ['hold:26']
mentions: ['SYSTEM_PERIODIC_HOLD|system.?policy']
