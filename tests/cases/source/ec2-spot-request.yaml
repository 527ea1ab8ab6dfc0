origin: HTCondor 25.14, src/condor_gridmanager/ec2job.cpp
truth: 'EC2 refused the spot request, and the job goes on hold.'
category: [grid]
mentions: ['EC2|Amazon|AWS|cloud']
