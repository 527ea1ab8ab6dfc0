origin: HTCondor 25.14, bindings/python/htcondor2/_schedd.py
truth: 'A key of an itemdata dict ends in a newline.'
category: [submit-error]
mentions: ['strip|line break|newline']
