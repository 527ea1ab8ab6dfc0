origin: built around a message in HTCondor's programs; model-labelled
truth: The submit file says image, where the command is container_image.
category: [submit-error, container]
mentions: [container_image]
