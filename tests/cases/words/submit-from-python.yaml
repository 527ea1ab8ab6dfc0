origin: https://github.com/gammasim/simtools/issues/135
truth: 'The Python bindings: a Submit object and Schedd.submit().'
category:
- lookup
mentions:
- htcondor2?\.Submit|schedd(\(\))?\.submit|import htcondor|python bindings
