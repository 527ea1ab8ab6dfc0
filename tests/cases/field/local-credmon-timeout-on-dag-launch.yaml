origin: a gravitational-wave researcher's notes, public on GitHub
truth: The local credmon did not produce the token in time, so the DAG was not submitted; the notes point at the
  user's credential set-up.
category:
- credential
mentions:
- credmon
