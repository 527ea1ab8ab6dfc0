origin: written from memory in the style of public reports; model-labelled
truth: The command is looked up inside the image, which has no python3; what the workers have does not matter.
category: [container, executable, job-environment]
mentions: [python3, image|inside the container]
