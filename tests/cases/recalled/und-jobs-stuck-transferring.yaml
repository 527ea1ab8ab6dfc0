origin: written from memory in the style of public reports; model-labelled
truth: The jobs are transferring input, or waiting to. Whether that is slow, queued or stuck does not show.
category: [undetermined, input-transfer]
mentions: [transfer, condor_q.*-io|ShadowLog|StarterLog|(job|event|user) log]
