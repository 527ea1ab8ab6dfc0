origin: written from memory in the style of public reports; model-labelled
truth: The hold policy of the CE accepts only certain universes, and this job arrived in another; it should arrive as
  vanilla.
category: [job-policy, submit-error, grid]
not_codes: ['hold:1']
mentions: [universe, vanilla|JobUniverse]
