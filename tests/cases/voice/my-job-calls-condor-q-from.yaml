origin: model-written
category: [job-error, job-environment, network, undetermined]
mentions: [job|execution point|worker]
never: [is not running]
