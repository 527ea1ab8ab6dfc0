origin: built around a message in HTCondor's programs; model-labelled
truth: Those execution points are not configured to hold Kerberos credentials.
category: [config, credential]
mentions: [SEC_CREDENTIAL_DIRECTORY_KRB]
