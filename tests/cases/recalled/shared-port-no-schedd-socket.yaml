origin: written from memory of public reports; model-labelled
truth: 'The shared port daemon cannot pass connections to the schedd''s socket: the schedd is gone or its address is
  stale.'
category: [network, daemon-failure]
mentions: [schedd, running|SchedLog|MasterLog|restart]
