origin: written from memory in the style of public reports; model-labelled
truth: The schedd blocked for longer than the not-responding timeout and the master killed it; the SchedLog shows where
  it stalled.
category: [daemon-failure]
mentions: [hung|respond|stuck, SchedLog|NOT_RESPONDING_TIMEOUT]
never: [out of memory]
