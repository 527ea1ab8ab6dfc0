origin: written from memory of public reports; model-labelled
truth: The central manager's name does not resolve.
category: [network, config]
mentions: [DNS|resol|COLLECTOR_HOST|CONDOR_HOST]
