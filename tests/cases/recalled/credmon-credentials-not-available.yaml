origin: written from memory of public reports; model-labelled
truth: The job needs OAuth credentials that the credd and credmon have not provided.
category: [credential]
mentions: [credmon|credd|token|oauth]
