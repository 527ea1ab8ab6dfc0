origin: HTCondor 25.14, src/condor_io/shared_port_client.cpp
truth: 'The target daemon closed its socket, usually by exiting.'
category: [network, daemon-failure, success]
mentions: ['exit|gone|busy|restart|died|hung']
