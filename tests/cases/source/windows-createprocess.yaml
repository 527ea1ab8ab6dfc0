origin: HTCondor 25.14, src/condor_daemon_core.V6/daemon_core.cpp
truth: 'The executable is not a Windows program.'
category: [executable]
mentions: ['Windows (program|executable|binary)|Win32|Linux|format|script']
