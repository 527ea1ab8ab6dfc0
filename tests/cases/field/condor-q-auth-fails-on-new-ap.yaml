origin: an administrator's notes on an access point, public on GitHub
truth: No authentication method succeeded between condor_q and the local schedd; the notes' final fix was not seen.
category:
- auth
mentions:
- SEC_\w*AUTHENTICATION_METHODS|D_SECURITY|condor_ping|token
