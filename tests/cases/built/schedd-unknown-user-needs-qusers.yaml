origin: built around a message in HTCondor's programs; model-labelled
truth: The schedd accepts only users with a user record; an administrator must add her with condor_qusers.
category: [submit-error, auth, config]
mentions: [condor_qusers]
