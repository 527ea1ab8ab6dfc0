origin: written from memory in the style of public reports; model-labelled
truth: 'Nothing is wrong: the idle glidein shut itself down through DAEMON_SHUTDOWN; 99 tells the master not to
  restart it.'
category: [success]
codes: ['daemon-exit:99']
not_codes: ['job-exit:99']
mentions: ['DAEMON_?SHUTDOWN|idle|restart']
