origin: HTCondor 25.14, bindings/python/htcondor2/_logging.py
truth: 'htcondor2.log takes a LogLevel first.'
category: [submit-error, user-action, job-error]
mentions: ['LogLevel\.|first argument|wrong type|not a string']
