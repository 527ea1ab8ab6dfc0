origin: written from memory in the style of public reports; model-labelled
truth: The job ended without making results.tar.gz, which is listed as output; its stderr would say why.
category: [output-transfer]
codes: ['errno:2']
mentions: [results\.tar\.gz, stderr|standard error|\.err\b|error file|transfer_output_files]
