origin: written from memory of public reports; model-labelled
truth: The slot types ask for more resources than the machine has.
category: [config]
mentions: [SLOT_TYPE]
