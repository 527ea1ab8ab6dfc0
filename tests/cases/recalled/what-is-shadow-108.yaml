origin: written from memory of public reports; model-labelled
truth: 108 means that the job was not started, usually because the startd refused to activate the claim.
category: [lookup, claim]
codes: ['shadow-exit:108']
mentions: [not.started|refus|never (ran|started)|(could|did) not start]
