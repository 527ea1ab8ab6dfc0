origin: written for this set
truth: condor_vacate_job, or hold and release.
category:
- lookup
mentions:
- condor_vacate_job|condor_hold[\s\S]{0,200}condor_release
