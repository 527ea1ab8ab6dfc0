origin: written from memory of public reports; model-labelled
truth: Submitted from Linux, the job gets a default OpSys requirement that no Windows slot meets.
category: [no-match]
mentions: [OpSys]
