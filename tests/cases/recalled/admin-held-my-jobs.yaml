origin: written from memory of public reports; model-labelled
truth: An administrator ran condor_hold on the jobs.
category: [user-action]
mentions: [condor_hold|by hand, root|admin]
