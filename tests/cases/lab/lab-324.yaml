origin: HTCondor 23.9.6, condor_q -hold and job stderr
truth: samtools is not installed on the execution point, so the script stopped before writing counts.txt; the hold for missing output follows from that.
category: [job-environment]
mentions: [samtools]
