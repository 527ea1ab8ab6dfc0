origin: written from memory of public reports; model-labelled
truth: The matlab concurrency limit is used up, so further jobs wait although slots are free.
category: [no-match]
mentions: [concurrency, matlab]
