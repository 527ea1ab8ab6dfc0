origin: HTCondor 23.9.6, job event log
truth: The job's initial directory was deleted after submission.
category: [file-access]
codes: ['hold:14', 'errno:2']
mentions: [set3|initialdir]
