origin: written from memory of public reports; model-labelled
truth: One submission asked for more jobs than the schedd's MAX_JOBS_PER_SUBMISSION allows; it has to be split or materialised
  late.
category: [submit-error]
mentions: [MAX_JOBS_PER_SUBMISSION, split|smaller|fewer|max_materialize|max_idle|batches|raise]
