origin: HTCondor 23.9.6, StarterLog
truth: 'The executable is marked for ARM and the machine is x86-64: exec format error. The lost connection afterwards is a consequence.'
category: [executable]
codes: ['errno:8']
not_codes: ['job-exit:0']
mentions: [format|architecture]
