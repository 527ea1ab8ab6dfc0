origin: HTCondor 23.9.6, XML job event log
truth: The input file calib.db had mode 000 on the access point.
category: [input-transfer]
codes: ['hold:13', 'errno:13']
mentions: [calib\.db, permission|readable|chmod]
