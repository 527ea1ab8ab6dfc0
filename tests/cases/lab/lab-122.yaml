origin: HTCondor 23.9.6, ShadowLog
truth: The job's own script exited 112. The shadow exited 100; nothing was held.
category: [job-error]
codes: ['job-exit:112', 'shadow-exit:100']
not_codes: ['shadow-exit:112']
mentions: ['112']
