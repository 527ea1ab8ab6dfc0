origin: written from memory in the style of public reports; model-labelled
truth: The procd cannot create its named pipe in /var/run/condor under the container's uid, so the master aborts.
category: [daemon-failure, config]
not_codes: ['hold:13']
mentions: [procd, permission|writ|PROCD_ADDRESS]
