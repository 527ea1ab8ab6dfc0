origin: written from memory of public reports; model-labelled
truth: Without file transfer the job needs the submit host's FileSystemDomain, which no slot shares.
category: [no-match, config]
mentions: [FileSystemDomain|FILESYSTEM_DOMAIN, should_transfer_files|file transfer|shared file]
