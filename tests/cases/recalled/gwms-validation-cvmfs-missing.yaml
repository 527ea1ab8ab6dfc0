origin: written from memory in the style of public reports; model-labelled
truth: The glidein's validation script found that the worker nodes lack a CVMFS repository, so the pilot exited
  1 before starting HTCondor.
category: [job-environment, grid]
mentions: [cvmfs]
