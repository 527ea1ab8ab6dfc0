origin: written for this set
truth: Submitted on hold.
category:
- user-action
codes:
- hold:15
mentions:
- condor_release|hold ?= ?true
never:
- ^(?!.*(\bnot\b|n't|\bno\b|rather than|unrelated|harmless)).*(requirements|no (slot|machine))
