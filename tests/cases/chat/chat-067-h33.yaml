origin: written for this set
truth: 'hold:33: output exceeds the size limit.'
category:
- lookup
- output-transfer
- job-policy
codes:
- hold:33
not_codes:
- job-exit:33
mentions:
- MAX_?TRANSFER_?OUTPUT|size|large
