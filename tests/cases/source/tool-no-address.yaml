origin: HTCondor 25.14, src/condor_tools/tool.cpp
truth: 'The collector has no ad by that name.'
category: [network, submit-error, user-action]
mentions: ['condor_status|collector']
