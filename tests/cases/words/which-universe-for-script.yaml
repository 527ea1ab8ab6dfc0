origin: http://www.umiacs.umd.edu/research/parallel/condorintro.htm.new
truth: The vanilla universe, the default.
category:
- lookup
mentions:
- vanilla
