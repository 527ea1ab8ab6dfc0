origin: built around a message in HTCondor's programs; model-labelled
truth: The Docker daemon on that worker does not answer; it needs checking and restarting.
category: [container]
mentions: [docker, hung|hang|not (respond|answer)|unresponsive|restart]
