origin: HTCondor 25.14, src/condor_dagman/dagman_submit.cpp
truth: 'The node''s submit file has no queue statement or condor_submit made no job.'
category: [submit-error, dag]
mentions: ['submit file|submit description|condor_submit']
