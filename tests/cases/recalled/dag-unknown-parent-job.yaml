origin: written from memory in the style of public reports; model-labelled
truth: A PARENT/CHILD line still names a node that the generator no longer defines.
category: [dag]
mentions: [calibrate_0, line 38\b]
