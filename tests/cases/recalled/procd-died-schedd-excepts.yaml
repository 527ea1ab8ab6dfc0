origin: written from memory in the style of public reports; model-labelled
truth: The condor_procd died, and the schedd cannot go on without it. ProcLog and the kernel log would show why.
category: [daemon-failure]
codes: ['daemon-exit:4']
not_codes: ['shadow-exit:4']
mentions: [procd, ProcLog|PROCD_LOG|dmesg|kernel|syslog|journal]
