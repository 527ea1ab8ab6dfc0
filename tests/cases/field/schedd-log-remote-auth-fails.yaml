origin: an administrator's notes on an access point (another entry), public on GitHub
truth: A remote daemon failed IDTOKENS authentication to the schedd, and FS cannot work across machines; the final
  fix was not seen.
category:
- auth
mentions:
- token
