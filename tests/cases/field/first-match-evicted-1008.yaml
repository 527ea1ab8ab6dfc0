origin: observations on CERN's pool (another entry), public on GitHub
truth: 'The first match was lost before the job started: the shadow could not reconnect because the machine no longer
  had the job; it was rescheduled.'
category:
- disconnect
mentions:
- reconnect|resched|run again|another (machine|slot)|back (in|to) the queue|idle
