origin: HTCondor 25.14, src/condor_utils/file_transfer.cpp
truth: 'Files could not be renamed from the temporary spool directory into the job''s spool.'
category: [output-transfer, disk, daemon-failure, file-access]
mentions: ['spool']
