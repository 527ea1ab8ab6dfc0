origin: HTCondor 23.9.6, MasterLog
truth: STARTD.NETWORK_INTERFACE named eth1, which does not exist. The MasterLog shows only that the startd exits with
  status 4.
category: [daemon-failure, undetermined]
codes: ['daemon-exit:4']
not_codes: ['shadow-exit:4']
mentions: ['Start(d)?Log|startd.{0,12}log']
