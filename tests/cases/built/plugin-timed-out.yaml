origin: built around a message in HTCondor's programs; model-labelled
truth: The download plugin exceeded MAX_FILE_TRANSFER_PLUGIN_LIFETIME; the job never started.
category: [input-transfer]
codes: ['hold:13']
mentions: ['plug-?in', 'timed? ?out|too long|LIFETIME']
