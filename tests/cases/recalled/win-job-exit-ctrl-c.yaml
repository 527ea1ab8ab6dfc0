origin: written from memory in the style of public reports; model-labelled
truth: '0xC000013A, STATUS_CONTROL_C_EXIT: the process was ended by a console control event such as Ctrl+C, a close or
  a logoff.'
category: [job-crash, user-action, eviction]
codes: ['ntstatus:-1073741510']
mentions: ['C000013A|CONTROL_C|Ctrl.?C']
