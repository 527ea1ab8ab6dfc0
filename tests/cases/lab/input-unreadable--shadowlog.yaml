origin: HTCondor 23.9.6, ShadowLog
truth: The input file calib.db has mode 000 on the access point, so the shadow could not read it.
category: [input-transfer]
codes: ['errno:13']
mentions: [calib\.db, permission|chmod|readable]
never: [\b(was|were) preempted]
