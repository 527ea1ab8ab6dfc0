origin: written from memory in the style of public reports; model-labelled
truth: DAGMan read an execute event for a job that had already ended and aborted. The two DAGs share one node log, which
  is unsupported; DAGMAN_ALLOW_EVENTS can relax the check.
category: [dag]
mentions: [event, 'DAGMAN_ALLOW_EVENTS|(same|shar\w+|separate|own).{0,30}log']
