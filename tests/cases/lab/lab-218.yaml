origin: HTCondor 23.9.6, condor_q -l
truth: The executable, run from a shared file system, has no execute bit.
category: [executable]
codes: ['hold:6', 'errno:13']
not_codes: ['hold:13']
mentions: [chmod|execut(e|able) (bit|permission)|not executable|run bit]
