origin: written from memory in the style of public reports; model-labelled
truth: The central manager's name does not resolve from the worker pods.
category: [network, config]
mentions: [DNS|resolv, condor-cm|CONDOR_HOST|COLLECTOR_HOST]
