origin: HTCondor 23.9.6, SchedLog
truth: SHADOW_LOG is in a folder that the shadow cannot write to. The paste shows only shadows exiting 4.
category: [undetermined, daemon-failure]
codes: ['shadow-exit:4']
not_codes: ['job-exit:4']
mentions: [ShadowLog]
