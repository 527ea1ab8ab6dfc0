origin: written from memory in the style of public reports; model-labelled
truth: The schedd accepted the connection but did not answer in time, most likely because it was overloaded. Its SchedLog
  for those minutes would show it.
category: [network, daemon-failure, undetermined]
mentions: [schedd, busy|overload|SchedLog]
