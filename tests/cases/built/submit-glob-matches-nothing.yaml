origin: built around a message in HTCondor's programs; model-labelled
truth: The pattern matched no file, so no job was queued.
category: [submit-error]
mentions: [\*\.fastq|pattern|glob|wildcard, 'no (jobs?|files?)|nothing|0 job|any files']
