origin: built around a message in HTCondor's programs; model-labelled
truth: The master saw the clock jump and restarted its daemons on purpose.
category: [daemon-failure, eviction, config]
mentions: [clock]
never: ['startd (has )?crashed']
