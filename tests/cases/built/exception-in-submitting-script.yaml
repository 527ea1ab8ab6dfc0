origin: built from Python's messages; model-labelled
truth: The script that submits found no job id in condor_submit's output. No job ran.
category: [undetermined]
mentions: [condor_submit]
