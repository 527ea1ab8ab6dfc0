origin: built around a message in HTCondor's programs; model-labelled
truth: An administrator disabled the user's record in the schedd; condor_qusers -enable undoes that.
category: [submit-error, auth, user-action]
mentions: [disabled, admin|condor_qusers]
