origin: built around a message in HTCondor's programs; model-labelled
truth: The file named by aws_access_key_id_file cannot be read on the access point, so the S3 URL cannot be signed.
category: [credential, input-transfer]
codes: ['hold:13']
mentions: [access.key]
