origin: written from memory in the style of public reports; model-labelled
truth: 'The site''s gatekeeper did not accept the user: typically the DN is not in its grid-mapfile, or a CA is not trusted.
  Subcode 7 is a GRAM error, not an errno.'
category: [grid, auth, credential]
codes: ['hold:2']
not_codes: ['errno:7']
mentions: ['gatekeeper|remote (server|site)|map ?file|\bsite\b']
