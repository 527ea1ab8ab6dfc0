origin: HTCondor 23.9.6, condor_submit
truth: The script has Windows line endings.
category: [executable, submit-error]
mentions: [dos2unix|line.ending|CRLF]
