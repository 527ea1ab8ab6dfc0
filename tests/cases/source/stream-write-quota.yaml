origin: HTCondor 25.14, src/condor_starter.V6.1/stream_handler.cpp
truth: 'Streamed output could not be written on the access point: the quota is full.'
category: [disk, file-access, output-transfer]
mentions: ['quota']
