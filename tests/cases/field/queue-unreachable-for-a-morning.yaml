origin: a student's work diary, public on GitHub
truth: The schedd did not answer for a while and came back by itself, typical of overload.
category:
- network
- daemon-failure
- undetermined
mentions:
- busy|overload|\bload\b|try again|retry|SchedLog
