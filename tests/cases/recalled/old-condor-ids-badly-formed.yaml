origin: written from memory in the style of public reports; model-labelled
truth: CONDOR_IDS was set to a user name; it has to be a numeric uid.gid pair.
category: [config]
mentions: [CONDOR_IDS, uid]
