origin: HTCondor 25.14, src/condor_daemon_core.V6/daemon_core.cpp
truth: 'The cores asked for are not available to the process; the job runs unpinned.'
category: [config, job-environment, success]
mentions: ['ASSIGN_CPU_AFFINITY|CPU_AFFINITY|cpuset|pinn(ed|ing)']
