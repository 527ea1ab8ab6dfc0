origin: written from memory in the style of public reports; model-labelled
truth: Objects must not change once they are cached; the caches hold parts of the old version and the download breaks
  off. Use a new name.
category: [input-transfer]
mentions: [cache, 'model\.sif|renam|new (file ?)?name|immutable']
