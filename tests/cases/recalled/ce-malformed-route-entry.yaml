origin: written from memory in the style of public reports; model-labelled
truth: The new route is not a valid ClassAd (no semicolon after its name), so the job router ignores it.
category: [config]
mentions: [JOB_ROUTER_ENTRIES, syntax|malformed|pars|semicolon]
