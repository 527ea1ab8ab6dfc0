origin: written from memory in the style of public reports; model-labelled
truth: An ordinary startd start. The VM-gahp line only means that the VM universe is not set up.
category: [success]
mentions: ['normal|harmless|nothing (is )?wrong|ignore|no (fault|problem|error)']
