origin: HTCondor 23.9.6, job event log
truth: transfer_executable = false, and /opt/gromacs/bin/gmx is not on the execution point.
category: [executable]
codes: ['hold:6', 'errno:2']
mentions: [/opt/gromacs/bin/gmx]
