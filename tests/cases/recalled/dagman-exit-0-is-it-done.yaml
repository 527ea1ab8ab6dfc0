origin: written from memory of public reports; model-labelled
truth: The DAG finished with every node done.
category: [success]
mentions: [success|complet|normal]
