origin: built around a message in HTCondor's programs; model-labelled
truth: The download stalled, at the web server or the proxy, and the plugin gave up.
category: [input-transfer, network]
mentions: [hg38\.tar\.gz|data\.example\.org, stall|progress|slow|proxy|retry|release]
