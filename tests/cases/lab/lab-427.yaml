origin: HTCondor 23.9.6, ShadowLog and StartLog
truth: The machine's START was true at matching but false at activation, so the slot refused the job.
category: [claim]
codes: ['shadow-exit:108']
mentions: [\bSTART\b|requirements]
