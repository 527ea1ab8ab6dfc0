origin: written from memory of public reports; model-labelled
truth: By claim time the partitionable slot had too little left for the request.
category: [claim, no-match]
mentions: [partitionable|dynamic slot|resources]
