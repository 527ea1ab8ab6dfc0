origin: topic from the US ATLAS analysis facilities' guides (github.com/usatlas/af-docs); question written for this
  set
truth: condor_q -allusers or the user name.
category:
- lookup
mentions:
- -all(users)?\b|condor_q <?(user|name)
