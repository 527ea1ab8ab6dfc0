origin: https://github.com/dask/dask-jobqueue/issues/475 (its topic, retold as a question)
truth: 'No: the job''s own connections need an open port; it is the site''s firewall.'
category:
- lookup
- undetermined
- network
mentions:
- firewall|open port|port.{0,40}open
