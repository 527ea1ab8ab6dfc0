origin: a comment in a resubmission script, public on GitHub
truth: Files from the previous run were in the way; -f overwrites them.
category:
- dag
mentions:
- -f(orce)?\b|-update_submit
