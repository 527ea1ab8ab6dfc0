origin: a recorded Pegasus incident, public on GitHub
truth: A model fine-tuning job hit its 10,624 MB cgroup limit; the last sample of 404 MB predates the spike. Inferred
  from the message.
category:
- memory
mentions:
- request_memory
- sampl|spike|between|last measur|stale|lag|quick|sudden|periodic
