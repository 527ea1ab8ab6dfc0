origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The submit file says request_memory = $(mem)GB and the DAG has no VARS line for mem, so RequestMemory is
  the undefined attribute GB.
category: [no-match, submit-error]
mentions: ['request_?memory', 'undefined|not a number|no number|macro|variable|= ?GB']
