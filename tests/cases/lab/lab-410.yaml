origin: HTCondor 23.9.6, job event log
truth: An ARC grid job was submitted with neither a proxy nor a token.
category: [credential, grid]
mentions: [proxy|token|credential]
