origin: written from memory of public reports; model-labelled
truth: A PARENT/CHILD line names a node that no JOB line defines.
category: [dag]
mentions: [Merge|line 9\b]
