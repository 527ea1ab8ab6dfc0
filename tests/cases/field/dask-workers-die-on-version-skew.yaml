origin: https://github.com/CoffeaTeam/lpcjobqueue/issues/29
truth: The workers ran another release of distributed than the scheduler. Inferred from the changed signature; HTCondor ran the jobs.
category: [job-environment]
mentions: [version]
