origin: HTCondor 23.9.6, grep of SchedLog and ShadowLog
truth: The first shadow was killed; the slot, still busy, refused the second, which exited 108. The paste shows the refusal but not its reason.
category: [claim, undetermined]
codes: ['shadow-exit:108']
not_codes: ['job-exit:108']
mentions: [StartLog|refus]
