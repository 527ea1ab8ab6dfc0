origin: HTCondor 23.9.6, job event log
truth: The output was remapped into /data/results on the access point, where the user may not write.
category: [output-transfer, file-access]
codes: ['hold:12', 'errno:13']
not_codes: ['hold:13']
mentions: [/data/results]
