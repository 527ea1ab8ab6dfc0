origin: HTCondor 23.9.6, job event log
truth: A file:// input URL names a path under /cvmfs that the execution point does not have.
category: [input-transfer]
codes: ['hold:13']
mentions: [run7\.db]
