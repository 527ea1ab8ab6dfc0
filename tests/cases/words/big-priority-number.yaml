origin: topic from IIASA's troubleshooting page (github.com/iiasa/Condor_run_R); question written for this set
truth: No; lower is better for user priority.
category:
- lookup
mentions:
- lower|smaller|worse
