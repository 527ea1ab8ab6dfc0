origin: HTCondor 23.9.6, job event log
truth: An input file, reads_R2.fq, was missing on the access point. The execution point is fine.
category: [input-transfer]
codes: ['hold:13', 'errno:2']
mentions: [reads_R2\.fq]
