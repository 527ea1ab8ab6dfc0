origin: written from memory of public reports; model-labelled
truth: The remote schedd no longer has the job; its history or log would say who removed it.
category: [grid]
mentions: [remote|\bCE\b]
