origin: https://github.com/gammasim/simtools/issues/135 (its topic, retold as a question)
truth: The Python bindings, Schedd().submit(Submit(...)).
category:
- lookup
mentions:
- htcondor2?\.(Submit|Schedd)|python bindings|import htcondor
