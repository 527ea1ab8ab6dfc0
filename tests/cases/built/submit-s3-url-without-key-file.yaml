origin: built around a message in HTCondor's programs; model-labelled
truth: s3:// URLs need the submit commands that name key files; the shell variables are not used.
category: [submit-error, credential]
mentions: [access_key_id_file]
