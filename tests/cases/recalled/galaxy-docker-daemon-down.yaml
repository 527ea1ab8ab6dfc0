origin: written from memory in the style of public reports; model-labelled
truth: The Docker daemon on that worker is not running.
category: [container]
mentions: [docker, running|start|systemctl]
