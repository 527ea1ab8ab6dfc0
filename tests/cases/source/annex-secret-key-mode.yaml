origin: HTCondor 25.14, src/annex/annex-status.cpp
truth: 'The AWS secret key file is readable by others.'
category: [credential, submit-error, file-access, config, grid, auth]
mentions: ['chmod|0?600|permission']
