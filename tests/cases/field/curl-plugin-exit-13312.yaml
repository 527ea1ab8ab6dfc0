origin: a user's notes on event codes, public on GitHub
truth: The curl plugin failed to fetch an input URL; 13312 is a wait status for exit 52, an empty reply from the
  server. Inferred from the message.
category:
- input-transfer
mentions:
- URL|server|download|curl
