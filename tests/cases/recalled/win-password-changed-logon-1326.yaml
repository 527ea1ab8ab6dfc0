origin: written from memory of public reports; model-labelled
truth: The stored Windows password is out of date, so the logon fails; store it again.
category: [credential]
mentions: [condor_store_cred]
