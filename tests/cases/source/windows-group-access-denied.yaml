origin: HTCondor 25.14, src/condor_utils/dynuser.WINDOWS.cpp
truth: 'The starter lacks the right to add the slot account to a local group.'
category: [config, daemon-failure, auth]
mentions: ['LocalSystem|Local System|administrator|SYSTEM account|DYNAMIC_RUN_ACCOUNT']
