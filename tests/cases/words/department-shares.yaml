origin: written for this set
truth: Group quotas with GROUP_ACCEPT_SURPLUS.
category:
- lookup
mentions:
- GROUP_QUOTA|GROUP_ACCEPT_SURPLUS
