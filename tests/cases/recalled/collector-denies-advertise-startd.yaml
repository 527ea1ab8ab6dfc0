origin: written from memory in the style of public reports; model-labelled
truth: The new host is not in the collector's allow list, and has no reverse DNS name to match a name pattern.
category: [auth, config]
mentions: [192\.0\.2\.102, ALLOW_(ADVERTISE|WRITE|DAEMON)]
