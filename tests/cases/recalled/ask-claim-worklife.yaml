origin: written from memory in the style of public reports; model-labelled
truth: No. After that time the claim takes no new job; the running one finishes.
category: [lookup]
mentions: ['(new|more|further|another|next|additional) jobs?|reus']
