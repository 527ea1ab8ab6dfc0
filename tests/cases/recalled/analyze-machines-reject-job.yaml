origin: written from memory of public reports; model-labelled
truth: Every slot's START expression refuses the job.
category: [no-match]
mentions: [START|own requirements|policy]
