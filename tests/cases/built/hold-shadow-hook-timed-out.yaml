origin: built around a message in HTCondor's programs; model-labelled
truth: The access point's shadow prepare-job hook did not finish in time; the job never ran.
category: [config, job-policy, daemon-failure]
codes: ['hold:48']
mentions: [hook, admin|ShadowLog|access point]
