origin: built around a message in HTCondor's programs; model-labelled
truth: UPDATE_INTERVAL = 0 is below its minimum, and the daemon exits on it.
category: [config]
mentions: [UPDATE_INTERVAL]
