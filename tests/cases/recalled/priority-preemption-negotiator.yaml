origin: written from memory of public reports; model-labelled
truth: The negotiator gave the slot to a user with better priority.
category: [eviction]
mentions: [priorit, PREEMPTION_REQUIREMENTS|retirement|userprio|checkpoint]
