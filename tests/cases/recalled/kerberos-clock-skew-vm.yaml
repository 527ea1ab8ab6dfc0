origin: written from memory in the style of public reports; model-labelled
truth: The VM's clock is too far off for Kerberos. Synchronise it.
category: [auth]
mentions: [clock|NTP|chrony]
