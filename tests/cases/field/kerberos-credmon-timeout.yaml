origin: observations on CERN's pool, public on GitHub
truth: The credmon was slow to process the session's first Kerberos credential; later submissions worked.
category:
- credential
mentions:
- credmon
- again|retry|administrator|CredLog|CredMon\w*Log|running
