origin: HTCondor 25.14, src/condor_io/reli_sock.cpp
truth: 'The destination''s directory does not exist on the access point.'
category: [output-transfer, file-access]
mentions: ['director(y|ies).{0,60}(exist|missing|create)|mkdir|(missing|create).{0,30}director']
