origin: written from memory in the style of public reports; model-labelled
truth: Talk about a travel claim that uses the words claim, submit and held.
category: [none]
