origin: https://www.sdcc.bnl.gov/information/services/htcondor-sdcc
truth: Submit once, with queue N or queue ... from.
category:
- lookup
mentions:
- queue\s+(N\b|\d|<)|queue .{0,40}\b(from|in|matching)\b
