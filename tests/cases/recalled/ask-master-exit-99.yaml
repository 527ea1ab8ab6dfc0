origin: written from memory in the style of public reports; model-labelled
truth: '99 is DAEMON_NO_RESTART: the daemon asks the master not to restart it, for example after DAEMON_SHUTDOWN.'
category: [lookup]
codes: ['daemon-exit:99']
mentions: ['NO_RESTART|not (to |be )?restart|DAEMON_SHUTDOWN']
