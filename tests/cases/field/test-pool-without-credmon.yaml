origin: a comment in a pipeline plugin, public on GitHub
truth: The jobs asked for SciTokens on a pool with no credmon.
category:
- credential
mentions:
- credmon|use_oauth_services|token
