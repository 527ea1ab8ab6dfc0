origin: written from memory in the style of public reports; model-labelled
truth: One submission has more jobs than the schedd allows; split it or use late materialisation.
category: [submit-error]
mentions: [MAX_JOBS_PER_SUBMISSION, split|smaller|batches|max_materialize|max_idle|fewer]
