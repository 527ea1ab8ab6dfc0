origin: https://github.com/CHTC/chtc-website-source/pull/779 (its topic, retold as a question)
truth: The image is ARM; build for linux/amd64.
category:
- lookup
- container
- executable
- undetermined
mentions:
- amd64|x86.64|architecture|--platform
