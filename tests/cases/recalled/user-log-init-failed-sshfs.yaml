origin: written from memory in the style of public reports; model-labelled
truth: The shadow could not open the job's event log on the network mount as that user.
category: [file-access]
codes: ['hold:22']
mentions: [/mnt/lab/frank, writ|permission]
