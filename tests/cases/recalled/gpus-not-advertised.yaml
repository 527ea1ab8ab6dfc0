origin: written from memory in the style of public reports; model-labelled
truth: 'The startd is not configured to advertise its GPUs; add use feature : GPUs and restart it.'
category: [no-match, config]
mentions: ['use feature ?: ?GPUs|MACHINE_RESOURCE(_INVENTORY)?_GPUs']
