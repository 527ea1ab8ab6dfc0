origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: condor_status -submitters, condor_userprio, condor_q -allusers.
category:
- lookup
mentions:
- -submitter|condor_userprio|-all(users)?\b
