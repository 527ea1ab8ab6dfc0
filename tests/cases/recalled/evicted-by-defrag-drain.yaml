origin: written from memory of public reports; model-labelled
truth: The machine was being drained and the job's retirement time ran out.
category: [eviction]
mentions: [drain]
