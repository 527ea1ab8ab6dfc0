origin: written from memory in the style of public reports; model-labelled
truth: A job is held, but its hold reason is not in the paste.
category: [undetermined]
mentions: ['condor_q.{0,30}-(hold|held|af|l)|HoldReason']
