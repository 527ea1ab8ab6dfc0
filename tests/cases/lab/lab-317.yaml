origin: HTCondor 23.9.6, condor_q -hold
truth: 'The input URL does not exist: the web server answered 404.'
category: [input-transfer]
mentions: [hg38_v2|404]
