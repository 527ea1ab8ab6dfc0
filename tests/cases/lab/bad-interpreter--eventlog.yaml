origin: HTCondor 23.9.6, job event log
truth: 'The script''s #! line names /opt/miniconda/envs/ml/bin/python, which is not on the execution point.'
category: [executable]
codes: ['hold:6']
mentions: [/opt/miniconda/envs/ml/bin/python, interpreter|shebang|#!]
