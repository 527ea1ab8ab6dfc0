origin: HTCondor 25.14, src/condor_dagman/dagman_submit.cpp
truth: 'The schedd refused the node''s job at commit because of a submit requirement.'
category: [submit-error, dag]
mentions: ['SUBMIT_REQUIREMENT|submit requirement|schedd.{0,40}(refus|reject)']
