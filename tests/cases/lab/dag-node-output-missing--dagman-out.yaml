origin: HTCondor 23.9.6, dagman.out
truth: Node call is held because it did not make calls.vcf, which transfer_output_files names.
category: [output-transfer]
mentions: [calls\.vcf]
