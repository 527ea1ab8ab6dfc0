origin: written from memory in the style of public reports; model-labelled
truth: The jobs never started in seven days and a periodic remove expression took them out; the user did not. Why no
  slot matched is not shown.
category: [job-policy, no-match, time-limit]
not_codes: ['signal:9']
mentions: [idle, 'periodic_?remove|policy|analy[sz]e']
