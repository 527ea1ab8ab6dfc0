origin: written from memory in the style of public reports; model-labelled
truth: Only the job's owner or a queue super user may remove it.
category: [auth]
mentions: [owner|own, 'QUEUE_SUPER_USERS|super.?user|root|admin']
