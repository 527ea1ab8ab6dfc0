origin: HTCondor 23.9.6, grep of dagman.out
truth: 'Nothing is wrong: the PRE script''s 7 is the node''s PRE_SKIP value, and the DAG finished with status 0.'
category: [success]
not_codes: ['job-exit:7']
