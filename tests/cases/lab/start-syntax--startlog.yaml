origin: HTCondor 23.9.6, StartLog
truth: START lacks a closing parenthesis, so the startd exited with status 4 at start.
category: [config]
mentions: [\bSTART\b, syntax|parenthes]
