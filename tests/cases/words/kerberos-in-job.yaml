origin: topic from CERN's batch guide (via a site note); question written for this set
truth: Where the site runs a credmon, with send_credential.
category:
- lookup
mentions:
- send_?credential|credmon|credd|SEC_CREDENTIAL_PRODUCER
