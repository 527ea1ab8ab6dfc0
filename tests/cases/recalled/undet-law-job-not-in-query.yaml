origin: written from memory in the style of public reports; model-labelled
truth: The jobs left the queue and the tool did not find them; the paste does not show how they ended.
category: [undetermined]
mentions: [condor_history|event log|job log|user log]
