origin: written for this set
truth: 'No: a bare request_disk is in KiB; add a unit.'
category:
- lookup
mentions:
- \bKi?B\b|kilobytes|kibibytes
