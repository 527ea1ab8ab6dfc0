origin: written from memory of public reports; model-labelled
truth: The log partition is full, so the schedd cannot write its log and exits 44.
category: [disk, daemon-failure]
codes: ['daemon-exit:44']
mentions: [space|full]
