origin: written for this set
truth: Give both sides the same UID_DOMAIN.
category:
- lookup
mentions:
- UID_DOMAIN
