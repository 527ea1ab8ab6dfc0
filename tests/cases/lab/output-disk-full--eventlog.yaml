origin: HTCondor 23.9.6, job event log
truth: transfer_output_remaps sends traj.dcd to /mnt/results on the access point, a file system that is full.
category: [output-transfer, disk]
codes: ['hold:12', 'errno:28']
mentions: [/mnt/results, space|\bfull\b]
