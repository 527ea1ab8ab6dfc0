origin: https://github.com/dmwm/CRABServer/pull/8995
truth: x509userproxy or use_x509userproxy.
category:
- lookup
mentions:
- x509userproxy
