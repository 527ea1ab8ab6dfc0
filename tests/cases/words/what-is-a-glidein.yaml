origin: topic from the user guide of the Rubin Observatory's HTCondor plugin, or an administrator's notes; question written for this set
truth: A pilot job that starts an HTCondor execute node in another batch system.
category:
- lookup
mentions:
- pilot|startd|execution point|execute (node|machine)
