origin: HTCondor 25.14, src/condor_starter.V6.1/docker_proc.cpp
truth: 'The job''s output file could not be opened on the worker.'
category: [file-access, container]
mentions: ['output ?=|output file|standard output|stdout.{0,60}(director|path|writ)']
