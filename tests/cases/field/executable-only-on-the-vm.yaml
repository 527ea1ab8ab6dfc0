origin: a science cloud's user guide, public on GitHub
truth: The script must exist on the submit host, at the path given.
category:
- executable
- submit-error
mentions:
- transfer_executable|submit (host|machine)|access point|path
