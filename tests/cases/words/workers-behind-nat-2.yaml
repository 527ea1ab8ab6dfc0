origin: written for this set
truth: 'Use CCB: CCB_ADDRESS.'
category:
- lookup
mentions:
- \bCCB
