origin: HTCondor 25.14, src/condor_utils/file_transfer.cpp
truth: 'The connection was made but the transfer command''s security handshake failed.'
category: [input-transfer, output-transfer, network, auth, disconnect]
mentions: ['session|authenticat|ShadowLog|SchedLog|security']
