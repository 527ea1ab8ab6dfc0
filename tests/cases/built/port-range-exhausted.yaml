origin: built around a message in HTCondor's programs; model-labelled
truth: The LOWPORT to HIGHPORT range is used up; widen it or drop it in favour of the shared port.
category: [network, config]
codes: ['shadow-exit:108']
mentions: [LOWPORT|HIGHPORT]
