origin: HTCondor 25.14, src/condor_tools/htcondor_cli/ocu.py
truth: 'The request file is not at that path.'
category: [submit-error, user-action, file-access]
mentions: ['path|director|exist']
