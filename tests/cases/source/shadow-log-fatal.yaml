origin: HTCondor 25.14, src/condor_schedd.V6/schedd.cpp
truth: 'The shadow could not write the ShadowLog.'
category: [daemon-failure, disk, file-access]
mentions: ['full|df |space|permission|writable']
