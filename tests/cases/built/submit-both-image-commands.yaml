origin: built around a message in HTCondor's programs; model-labelled
truth: Both docker_image and container_image are set; one must go.
category: [submit-error, container]
mentions: [docker_image, container_image, remove|delete|only one|one of|drop|keep|not both]
