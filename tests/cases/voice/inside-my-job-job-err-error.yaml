origin: model-written
category: [network, job-environment, job-error, undetermined]
mentions: [job|worker|execution]
