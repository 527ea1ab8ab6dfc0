origin: a recorded Pegasus incident, public on GitHub
truth: The job ended without writing the zip file it was to send back.
category:
- output-transfer
codes:
- errno:2
mentions:
- (never|not|n't) (been )?(creat|produc|writ|wrote|ma[dk]e|exist|there)|missing|transfer_output_files
