origin: built around a message in HTCondor's programs; model-labelled
truth: Two DAGs share one node log and read each other's events.
category: [dag, config]
mentions: ['(same|shar\w+|own|separate).{0,50}log|log.{0,50}(same|shar|own|separate)']
