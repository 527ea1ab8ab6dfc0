origin: written from memory in the style of public reports; model-labelled
truth: The master saw that its binary had changed, as after a package update, and restarted everything in good order.
  A bare paste with no question.
category: [success, user-action, eviction]
not_codes: ['job-exit:0']
mentions: [restart, modified|upgrad|updat|new binar|changed]
never: [crash]
