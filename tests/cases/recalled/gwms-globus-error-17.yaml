origin: written from memory in the style of public reports; model-labelled
truth: The GRAM job manager at the site could not submit to its batch system (often a wrong queue in the RSL). 17 is
  a GRAM error, not an errno.
category: [grid]
codes: ['hold:2']
not_codes: ['errno:17', 'hold:17']
mentions: [Globus|GRAM, remote|site|gatekeeper|batch]
