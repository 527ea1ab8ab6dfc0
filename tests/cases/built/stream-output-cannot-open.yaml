origin: built around a message in HTCondor's programs; model-labelled
truth: The streamed stdout file could not be opened on the access point; check the output path and its folder.
category: [file-access]
codes: ['hold:9']
mentions: [stream, director|folder|path|permission|writ]
