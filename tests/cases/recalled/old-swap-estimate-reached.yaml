origin: written from memory of public reports; model-labelled
truth: The schedd believes there is too little swap to start shadows; RESERVED_SWAP = 0 turns the check off.
category: [config, daemon-failure, memory]
mentions: [RESERVED_SWAP]
