origin: HTCondor 23.9.6, dagman.out
truth: Node calc is held because its input prep_result.dat does not exist.
category: [input-transfer]
codes: ['errno:2']
mentions: [prep_result\.dat]
