origin: HTCondor 25.14, src/condor_dagman/dagman_commands.cpp
truth: 'DONE is not allowed on a SERVICE node; at the default strictness that is fatal.'
category: [dag]
mentions: ['(remove|drop|delete|take).{0,30}DONE|DAGMAN_USE_STRICT|DONE.{0,40}(ignored|not allowed|cannot)']
