origin: written from memory of public reports; model-labelled
truth: Only the owner or a queue superuser may remove a job.
category: [auth]
mentions: ['owner|super.?user']
