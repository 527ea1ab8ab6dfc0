origin: HTCondor 25.14, src/condor_daemon_core.V6/daemon_command.cpp
truth: 'Something connected and sent no command.'
category: [network, success]
mentions: ['scan|probe|monitor|health']
