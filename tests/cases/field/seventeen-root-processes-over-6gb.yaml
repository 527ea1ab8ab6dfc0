origin: an analysis group's notes, public on GitHub
truth: Each job ran 17 processes whose total passed the 6 GB request; 16 GB fixed it.
category:
- memory
mentions:
- request_memory
