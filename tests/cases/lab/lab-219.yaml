origin: HTCondor 23.9.6, condor_history and job stderr
truth: The program needs libgsl.so.25, which the execution point lacks.
category: [job-environment]
mentions: [libgsl]
