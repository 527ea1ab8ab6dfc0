origin: written from memory in the style of public reports; model-labelled
truth: Two nodes in the generated DAG have the same name.
category: [dag]
mentions: [fit_arg_0, unique|duplicate|already|twice|same name]
