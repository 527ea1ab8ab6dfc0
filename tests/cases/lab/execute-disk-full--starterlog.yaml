origin: HTCondor 23.9.6, StarterLog
truth: The file system holding EXECUTE has 300 MB and the input is 400 MB; the job asked for 100 MB.
category: [disk, input-transfer]
codes: ['errno:28']
mentions: [reads\.bam, space|\bfull\b, execut(e|ion)|scratch]
