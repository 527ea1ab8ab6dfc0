origin: an analyst's production notes, public on GitHub
truth: The access point got an I/O error writing an output file into AFS; a stat of the destination hung too.
category:
- output-transfer
codes:
- errno:5
mentions:
- AFS|file ?system|storage|I/O
