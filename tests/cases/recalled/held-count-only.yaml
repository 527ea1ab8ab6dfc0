origin: written from memory of public reports; model-labelled
truth: The totals show held jobs and no reason.
category: [undetermined]
mentions: [-hold|-held|HoldReason]
