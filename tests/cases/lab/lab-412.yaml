origin: HTCondor 23.9.6, ShadowLog
truth: The startd and starter were killed, and the 20-second lease ran out. It was neither preemption nor a security fault.
category: [disconnect]
mentions: [lease|StartLog|MasterLog]
