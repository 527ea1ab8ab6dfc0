origin: HTCondor 23.9.6, submit file, condor_q -hold and -af
truth: request_disk = 2000 means 2000 KiB; the job wrote 60 MB and the machine's policy held it.
category: [disk]
mentions: [request_disk, '\bKi?B\b|kilobyte|kibibyte|unit']
