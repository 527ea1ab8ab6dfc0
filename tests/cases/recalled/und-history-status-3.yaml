origin: written from memory in the style of public reports; model-labelled
truth: The job was removed; by whom or by which policy is in its RemoveReason.
category: [undetermined]
mentions: [RemoveReason|condor_history.*(-l\b|-long|-af)]
