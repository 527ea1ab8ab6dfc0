origin: written from memory of public reports; model-labelled
truth: Forward and reverse DNS disagree for the worker, so its name is not used and the host-based ALLOW entry does not
  match.
category: [network, auth, config]
mentions: [DNS|resol]
