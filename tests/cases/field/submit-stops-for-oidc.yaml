origin: https://github.com/DUNE/FAQ/blob/main/TokenRelatedMessages.md
truth: 'Not a fault: the first submission needs a browser login to get a vault token.'
category:
- credential
- lookup
- success
mentions:
- browser|log ?in|URL|link
