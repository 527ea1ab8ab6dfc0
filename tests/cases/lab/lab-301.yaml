origin: HTCondor 23.9.6, grep of ShadowLog and SchedLog
truth: The job exited 0. Its claim had passed CLAIM_WORKLIFE and was gone, hence the harmless killStarter line.
category: [success]
codes: ['job-exit:0', 'shadow-exit:100']
not_codes: ['job-exit:100']
mentions: [succe|normal|(status|code) 0]
