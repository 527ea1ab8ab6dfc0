origin: written from memory in the style of public reports; model-labelled
truth: The file system holding SPOOL is full, so the schedd cannot write its job queue log and exits.
category: [disk]
codes: ['errno:28']
mentions: [spool, 'full|no space|free (up )?space']
