origin: written from memory of public reports; model-labelled
truth: Nothing shows how the job ended; its event log, stderr or condor_history would.
category: [undetermined]
mentions: [condor_history|event log|job log|user log|stderr|\.err\b]
