origin: model-written
category: [undetermined, lookup, eviction]
mentions: [condor_|log]
