origin: written from memory in the style of public reports; model-labelled
truth: The edit was refused or matched no job (the DAGMan job had left the queue); the exception does not say which.
  The SchedLog or a query with the same constraint would.
category: [undetermined, auth]
not_codes: ['signal:9', 'job-exit:139']
mentions: [SchedLog|condor_q|constraint]
never: [memory]
