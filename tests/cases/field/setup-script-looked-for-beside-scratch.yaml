origin: an analyst's incident note, public on GitHub
truth: The script looked for setup_env.sh relative to its own location, which is the scratch directory once transferred.
category:
- job-environment
- job-error
- input-transfer
mentions:
- transfer_input_files|scratch|sandbox|absolute|full path
