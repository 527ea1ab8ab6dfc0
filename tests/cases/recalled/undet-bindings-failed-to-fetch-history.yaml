origin: written from memory in the style of public reports; model-labelled
truth: The history stream from the schedd broke off; the paste does not show whether from a time-out, a helper crash
  or the network. The SchedLog would.
category: [undetermined, network]
mentions: ['SchedLog|time.?out']
