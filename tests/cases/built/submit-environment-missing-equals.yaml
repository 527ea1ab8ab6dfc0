origin: built around a message in HTCondor's programs; model-labelled
truth: The value of JAVA_OPTS has a space and needs single quotes around it.
category: [submit-error]
mentions: [environment, quot]
