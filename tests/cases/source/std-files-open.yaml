origin: HTCondor 25.14, src/condor_starter.V6.1/os_proc.cpp
truth: 'The job''s stdin, stdout or stderr could not be opened; the line before names it.'
category: [file-access]
mentions: ['input|output|stdout']
