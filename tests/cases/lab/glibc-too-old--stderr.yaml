origin: HTCondor 23.9.6, job event log and the job's stderr
truth: The binary needs the symbol version GLIBC_2.43, which the C library of the execution point lacks, so the
  loader exited 1.
category: [job-environment]
codes: ['job-exit:1']
mentions: [GLIBC, rebuild|recompil|compile|build|static|container]
