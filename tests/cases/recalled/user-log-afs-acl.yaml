origin: written from memory of public reports; model-labelled
truth: The schedd or shadow cannot open the job's event log, here on AFS, where permissions or tokens are the usual cause.
category: [file-access, credential]
mentions: [log, permission|writ|exist|AFS]
