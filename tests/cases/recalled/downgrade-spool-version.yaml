origin: written from memory of public reports; model-labelled
truth: The spool was written by a newer HTCondor than the one now installed.
category: [daemon-failure, config]
mentions: [spool, version|downgrad|newer]
