origin: http://www.umiacs.umd.edu/research/parallel/condorintro.htm.new
truth: The standard universe is gone; self-checkpoint with checkpoint_exit_code.
category:
- lookup
mentions:
- checkpoint_exit_code|self.checkpoint
