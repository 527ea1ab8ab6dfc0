origin: written for this set
truth: Not about HTCondor.
category:
- none
