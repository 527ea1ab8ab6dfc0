origin: written from memory of public reports; model-labelled
truth: The startd hits a fatal error at each start; the reason is at the end of the StartLog.
category: [daemon-failure, undetermined, config]
codes: ['daemon-exit:4']
mentions: [StartLog]
