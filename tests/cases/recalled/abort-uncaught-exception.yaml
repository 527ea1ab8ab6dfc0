origin: written from memory of public reports; model-labelled
truth: The program aborted on an uncaught C++ exception.
category: [job-crash]
codes: ['signal:6']
mentions: [abort|SIGABRT]
