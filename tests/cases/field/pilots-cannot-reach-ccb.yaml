origin: a site operator's notes, public on GitHub
truth: Running pilots could not connect to the collectors' CCB port and so were missing from the pool.
category:
- network
mentions:
- firewall|listening|not running|port 9868|reach
