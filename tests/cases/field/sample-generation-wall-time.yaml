origin: a comment in a sample generation script, public on GitHub
truth: The job passed the site's wall time limit and was removed.
category:
- time-limit
mentions:
- MaxRuntime|JobFlavour|longer|shorter|split
