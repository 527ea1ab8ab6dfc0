origin: https://github.com/cooperative-computing-lab/cctools/issues/287
truth: Use request_memory.
category:
- lookup
mentions:
- request_memory
