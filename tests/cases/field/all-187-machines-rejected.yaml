origin: a Spanish institute's how-to, public on GitHub
truth: The job's requirements match no machine.
category:
- no-match
mentions:
- requirements|-better
