origin: HTCondor 23.9.6, job event log
truth: The access point's file system that receives the output was full. request_disk is not the cause.
category: [disk, output-transfer]
codes: ['hold:12', 'errno:28']
mentions: [/scratch/a|traj\.dcd, space|full]
