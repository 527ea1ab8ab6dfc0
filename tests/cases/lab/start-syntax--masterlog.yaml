origin: HTCondor 23.9.6, MasterLog
truth: START lacks a closing bracket, so the startd exits 4 at every start. The MasterLog shows only the exits.
category: [daemon-failure, undetermined]
codes: ['daemon-exit:4']
mentions: ['Start(d)?Log|startd.{0,12}log']
never: [/usr/bin/mail]
