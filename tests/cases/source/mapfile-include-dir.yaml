origin: HTCondor 25.14, src/condor_utils/MapFile.cpp
truth: 'A directory that the map file includes could not be read, so its mappings are missing.'
category: [config, auth, file-access]
mentions: ['@include|map ?file']
