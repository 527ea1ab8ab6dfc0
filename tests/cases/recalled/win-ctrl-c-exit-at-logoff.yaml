origin: written from memory in the style of public reports; model-labelled
truth: '0xC000013A, STATUS_CONTROL_C_EXIT: the program was ended by a console control event, such as logoff or shutdown;
  HTCondor took that for a normal exit.'
category: [job-crash, eviction]
codes: ['ntstatus:-1073741510']
mentions: ['C000013A|CONTROL_C_EXIT|ctrl.?c']
