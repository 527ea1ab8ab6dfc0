"""Request Tracker: a private comment with a draft, on each new question."""
