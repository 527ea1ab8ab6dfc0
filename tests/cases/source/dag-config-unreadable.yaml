origin: HTCondor 25.14, src/condor_dagman/condor_submit_dag.cpp
truth: 'The file that CONFIG names cannot be read.'
category: [dag, file-access, config, submit-error]
mentions: ['CONFIG (line|command)|-config|path|relative']
