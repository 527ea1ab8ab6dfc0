origin: HTCondor 23.9.6, condor_q -l
truth: The input URL needs a login, and the server answered 401.
category: [input-transfer, credential]
codes: ['hold:13']
mentions: ['401', 'authenticat|authori[sz]|credential|token|log.?in']
