origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: get_htcondor --execute, or CONDOR_HOST and the execute role.
category:
- lookup
mentions:
- '--execute|CONDOR_HOST|ROLE ?: ?Execute|get_htcondor'
