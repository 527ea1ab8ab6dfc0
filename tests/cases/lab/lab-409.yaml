origin: HTCondor 23.9.6, condor_q and condor_submit
truth: The schedd had been turned off. The submit file is fine.
category: [network]
mentions: [schedd, running|condor_on|MasterLog|SchedLog|condor_who|systemctl]
