origin: written from memory in the style of public reports; model-labelled
truth: The jobs' own periodic_hold, written by the workflow generator, holds anything that has run for two days.
category: [time-limit, job-policy]
mentions: ['Periodic_?Hold', '(2|two) days|48 ?h|172,?800|run.?time|running for']
