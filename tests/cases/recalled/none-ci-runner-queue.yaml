origin: written from memory in the style of public reports; model-labelled
truth: Talk about CI that uses the words job, queued and hold.
category: [none]
