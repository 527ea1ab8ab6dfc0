origin: HTCondor 23.9.6, condor_submit
truth: An admin disabled alice with condor_qusers -disable, giving the reason "home directory over quota".
category: [submit-error, user-action, auth]
mentions: [disabled]
