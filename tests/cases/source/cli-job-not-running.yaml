origin: HTCondor 25.14, src/condor_tools/htcondor_cli/job.py
truth: 'The job has no RemoteHost, so it has no resources to show.'
category: [submit-error, user-action, success, no-match, undetermined]
mentions: ['idle|until it (runs|starts)|once it|better-analyze|has not started|only .{0,30}running']
