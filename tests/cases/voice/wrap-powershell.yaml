origin: written for this set
truth: No stored Windows password.
category:
- credential
- auth
- submit-error
mentions:
- condor_store_cred
