origin: HTCondor 23.9.6, condor_q and condor_q -hold
truth: The folder logs/ for the job's standard output was deleted after submission.
category: [file-access]
codes: ['errno:2']
mentions: [run30/logs|logs/]
