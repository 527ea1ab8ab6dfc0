origin: written from memory of public reports; model-labelled
truth: Office talk about a printer.
category: [none]
