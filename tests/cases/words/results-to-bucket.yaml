origin: written for this set
truth: output_destination or transfer_output_remaps with an s3 URL and key files.
category:
- lookup
mentions:
- output_destination|s3://|(aws|s3)_access_key_id_file
