origin: written for this set
truth: condor_submit rejected a CRLF script.
category:
- submit-error
- executable
not_codes:
- job-exit:1
mentions:
- CRLF|line ending|dos2unix
