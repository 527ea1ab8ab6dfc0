origin: HTCondor 25.14, src/condor_tools/htcondor_cli/snake.py
truth: 'snakemake is not on the PATH of the shell.'
category: [submit-error, job-environment, user-action]
mentions: ['activat|install']
