origin: HTCondor 23.9.6, dagman.out
truth: The submit file of node fit, fit.sub, does not exist; DAGMan gave up after six tries.
category: [dag, submit-error, file-access]
mentions: [fit\.sub]
