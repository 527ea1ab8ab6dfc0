origin: topic from CERN's batch guide (via a site note); question written for this set
truth: 'Event codes: submit, execute, image size, file transfer.'
category:
- lookup
mentions:
- event (code|number|type)|image size|file transfer
