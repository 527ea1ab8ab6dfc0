origin: written from memory in the style of public reports; model-labelled
truth: No startd advertises DedicatedScheduler, so the dedicated scheduler has no machines for parallel jobs.
category: [no-match, config]
mentions: [DedicatedScheduler, STARTD_ATTRS|STARTD_EXPRS|advertis|execut(e|ion) (node|point|machine)|worker]
