origin: HTCondor 25.14, src/condor_utils/hibernator.linux.cpp
truth: 'The startd could not write the kernel''s power file; it needs root.'
category: [config, daemon-failure, file-access]
mentions: ['\broot\b|LINUX_HIBERNATION_METHOD|HIBERNATE\b']
