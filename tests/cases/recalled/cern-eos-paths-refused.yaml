origin: written from memory of public reports; model-labelled
truth: The site's standard schedds refuse submit files that name /eos paths; the files must be elsewhere or go through
  a transfer URL.
category: [submit-error]
mentions: [/eos|\bEOS\b]
