origin: https://github.com/ganga-devs/ganga/pull/1319 (its topic, retold as a question)
truth: It copies inputs to the schedd; fetch outputs with condor_transfer_data.
category:
- lookup
mentions:
- condor_transfer_data
