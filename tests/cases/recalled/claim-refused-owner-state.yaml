origin: written from memory in the style of public reports; model-labelled
truth: The slot's START expression was no longer true when the shadow activated the claim, so the job never started there
  and was rematched.
category: [claim]
codes: ['shadow-exit:108']
mentions: [\bSTART\b|requirements]
