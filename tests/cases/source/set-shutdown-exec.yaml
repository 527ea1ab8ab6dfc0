origin: HTCondor 25.14, src/condor_tools/tool.cpp
truth: 'The tool needs -exec and the name of a configured shutdown program.'
category: [submit-error, user-action]
mentions: ['MASTER_SHUTDOWN_|-exec']
