origin: model-written
category: [job-environment, job-error, network, undetermined]
mentions: [job|worker|execution]
