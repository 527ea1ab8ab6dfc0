origin: model-written
category: [file-access, submit-error]
mentions: [director|log]
never: [input]
