origin: HTCondor 23.9.6, condor_q -hold
truth: transfer_input_files = *.fastq; wildcards are not expanded there.
category: [input-transfer]
mentions: [\*\.fastq, wildcard|glob|pattern]
