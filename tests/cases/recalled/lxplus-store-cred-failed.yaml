origin: written from memory in the style of public reports; model-labelled
truth: The credd took the Kerberos credential but the credmon on the schedd host did not process it in time.
category: [credential]
mentions: [credmon]
