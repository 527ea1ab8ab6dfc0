origin: HTCondor 25.14, src/condor_scripts/box_plugin.py
truth: 'The job has no credentials directory because it asked for no token.'
category: [credential, submit-error, input-transfer]
mentions: ['use_oauth_services']
