origin: an observatory's catalogue of campaign failures, public on GitHub
truth: The shadow lost the glidein's starter and could not reconnect within the lease, so the job was rescheduled
  and ran a second time.
category:
- disconnect
mentions:
- lease
