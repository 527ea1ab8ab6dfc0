origin: HTCondor 23.9.6, ShadowLog
truth: The job's initialdir was removed after submission.
category: [file-access]
codes: ['hold:14', 'shadow-exit:112']
mentions: [/s1, director|folder]
