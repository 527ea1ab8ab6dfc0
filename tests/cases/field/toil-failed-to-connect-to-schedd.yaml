origin: https://github.com/DataBiosphere/toil/issues/4363
truth: The Python bindings could not open a queue connection to the schedd; the maintainers suspected two threads
  connecting at once or a busy schedd and added locking and retries. The one line cannot show which.
category:
- network
- auth
- undetermined
mentions:
- SchedLog|condor_q|condor_ping|enable_debug|TOOL_DEBUG|-debug
