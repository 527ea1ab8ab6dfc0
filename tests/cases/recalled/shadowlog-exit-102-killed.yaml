origin: written from memory in the style of public reports; model-labelled
truth: The job was removed (or held) from the submit side while it ran; the shadow exits 102, job killed. A bare paste
  with no question.
category: [user-action, job-policy, undetermined]
codes: ['shadow-exit:102']
not_codes: ['job-exit:102']
mentions: [remov|condor_rm]
