origin: https://github.com/pegasus-isi/pegasus/issues/1875
truth: The job's script could not be executed (Exec format error, recorded only in its kickstart output), so it
  never made the output file xyz and the output transfer held the job. The paste shows only the missing file.
category:
- output-transfer
codes:
- errno:2
mentions:
- (never|not|n't) (been )?(creat|produc|writ|wrote|ma[dk]e|exist|there)|missing|transfer_output_files
- stderr|stdout|\.err|\.out\b|error (file|output)|failed (earl|before|first)|crash|exit
