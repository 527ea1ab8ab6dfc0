origin: a research centre's how-to, public on GitHub
truth: The executable is not present in the Docker image.
category:
- container
- executable
mentions:
- (in|inside|from) the (docker |container )?(image|container)
