origin: HTCondor 23.9.6, submit file and condor_q -better-analyze
truth: The input is an osdf:// URL and no slot has a plugin for that scheme, so the job never matches.
category: [no-match, input-transfer]
mentions: [osdf|plugin]
