origin: HTCondor 23.9.6, StartLog
truth: The START expression has a syntax error.
category: [config]
mentions: [\bSTART\b, syntax|pars]
