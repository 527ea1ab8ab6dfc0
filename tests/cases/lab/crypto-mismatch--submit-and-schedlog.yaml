origin: HTCondor 23.9.6, condor_submit and SchedLog
truth: The schedd allowed only BLOWFISH and the tools only AES.
category: [auth, config]
mentions: ['CRYPTO_METHODS|crypto(graphic)? method|cipher']
