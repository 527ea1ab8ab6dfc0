origin: written from memory in the style of public reports; model-labelled
truth: The batch system behind the ARC CE killed the job for exceeding its wall time, and the gridmanager held it
  with ARC's message.
category: [grid, time-limit]
not_codes: ['hold:271']
mentions: [wall, ARC|batch system|remote|site]
