origin: a comment in a submission tool, public on GitHub
truth: The site's submit requirement on the job's bid rejected the submission.
category:
- submit-error
mentions:
- submit.requirement|site|local (rule|policy)|administrator|pool's
