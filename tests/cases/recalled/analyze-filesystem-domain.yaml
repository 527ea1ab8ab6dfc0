origin: written from memory in the style of public reports; model-labelled
truth: The job does not use file transfer and no worker shares the submit machine's FILESYSTEM_DOMAIN.
category: [no-match]
mentions: ['FileSystem_?Domain', should_transfer_files|FILESYSTEM_DOMAIN|file transfer]
