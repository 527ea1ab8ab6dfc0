origin: written from memory in the style of public reports; model-labelled
truth: The job runs under a uid with no passwd entry on those sites and no USER variable, so Python cannot find a user
  name.
category: [job-environment, job-error, container]
mentions: ['passwd|\buid\b|user ?name']
