origin: HTCondor 23.9.6, dagman.out
truth: All three nodes succeeded. The warning is harmless.
category: [success]
mentions: [succe|complet|finish|normal]
