origin: written from memory in the style of public reports; model-labelled
truth: The clock of node08 differs from that of the central manager, so the activity time comes out negative. Synchronise
  the clocks.
category: [config, lookup, undetermined]
mentions: [clock|NTP]
