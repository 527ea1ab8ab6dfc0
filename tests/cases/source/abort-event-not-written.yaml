origin: HTCondor 25.14, src/condor_schedd.V6/schedd.cpp
truth: 'The job was removed but its event log could not be written.'
category: [file-access, disk]
mentions: ['(event|job|user)(''s)? log.{0,100}(writ|exist|full|permission|director)|director.{0,60}(gone|removed|deleted|exist)|quota']
