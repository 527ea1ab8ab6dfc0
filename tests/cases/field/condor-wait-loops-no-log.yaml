origin: https://github.com/xinyazhang/PuzzleTunnelDiscovery/issues/3
truth: condor_wait was given an event log that does not exist, so presumably the submission that would have created
  it never succeeded. Inferred; the thread's end was not seen.
category:
- file-access
- undetermined
- submit-error
mentions:
- condor_submit|submi(t|ssion)|log ?=|condor_q
