origin: a bioinformatics group's notes, public on GitHub
truth: Docker jobs used more than the 16 GB requested.
category:
- memory
mentions:
- request_memory|RequestMemory
