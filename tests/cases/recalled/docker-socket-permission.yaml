origin: written from memory of public reports; model-labelled
truth: The condor user may not use the Docker socket, so the node does not advertise Docker.
category: [container, config]
mentions: [docker, group|permission]
