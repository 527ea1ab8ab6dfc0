origin: written for this set
truth: notification = Complete, with notify_user.
category:
- lookup
mentions:
- notification\s*=|notify_user
