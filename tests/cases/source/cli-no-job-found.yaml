origin: HTCondor 25.14, src/condor_tools/htcondor_cli/job.py
truth: 'This access point has no job with that id.'
category: [submit-error, user-action, undetermined]
mentions: ['condor_history|access point|schedd|left the queue']
