origin: written from memory in the style of public reports; model-labelled
truth: The submit file that the DAG names for this node is not at that relative path.
category: [dag, submit-error]
mentions: [subdax_inner_ID0000002\.sub, exist|missing|not found|path|director]
