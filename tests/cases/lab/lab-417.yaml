origin: HTCondor 23.9.6, job event log
truth: The script's first line names an interpreter that the execution point lacks.
category: [executable]
codes: ['hold:6', 'errno:2']
mentions: [/opt/conda/envs/ml/bin/python|interpreter]
