origin: written from memory in the style of public reports; model-labelled
truth: The MATLAB runtime unpacks into a cache under HOME, which the job does not have or cannot write. Set MCR_CACHE_ROOT
  to the scratch directory.
category: [job-environment]
not_codes: ['shadow-exit:255']
mentions: [MCR_CACHE_ROOT|\bHOME\b]
