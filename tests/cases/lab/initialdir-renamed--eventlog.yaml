origin: HTCondor 23.9.6, job event log
truth: The initialdir sample_07 was renamed after submission.
category: [file-access]
codes: ['hold:14', 'errno:2']
mentions: [sample_07]
