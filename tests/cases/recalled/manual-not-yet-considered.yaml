origin: written from memory in the style of public reports; model-labelled
truth: 'The requirements are fine: 396 slots match, but all are running other users'' jobs. The job waits for its turn
  under fair share.'
category: [no-match, undetermined, success]
mentions: [396|other users|busy, 'priorit|userprio|wait|fair.?share']
