origin: written for this set
truth: Require OpSysMajorVer or OpSysAndVer.
category:
- lookup
mentions:
- OpSys(AndVer|MajorVer)
