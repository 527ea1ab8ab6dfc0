origin: written from memory of public reports; model-labelled
truth: The shadow lost the starter; why is in the execute node's StarterLog or StartLog.
category: [disconnect, undetermined]
mentions: ['Start(er)?Log']
