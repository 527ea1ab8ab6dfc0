origin: written from memory of public reports; model-labelled
truth: The portal's account is not a queue superuser and cannot submit as somebody else.
category: [auth, submit-error]
mentions: [owner, 'QUEUE_SUPER_USER|super.?user|as (that|the) user|authenticated']
