origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3565
truth: The standard-universe job called mmap, which is not supported there, and hung up in the middle of the remote
  call.
category: [daemon-failure, job-error]
mentions: [mmap|system call, vanilla]
