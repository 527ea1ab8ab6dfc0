origin: HTCondor 25.14, src/condor_submit.V6/submit.cpp
truth: 'The -dump file cannot be written.'
category: [submit-error, file-access]
mentions: ['-dump|writ']
