origin: built around a message in HTCondor's programs; model-labelled
truth: docker_network_type names a network that the execution point's DOCKER_NETWORKS does not list.
category: [container, config, submit-error]
mentions: [DOCKER_NETWORKS, labnet|docker_network_type]
