origin: written from memory in the style of public reports; model-labelled
truth: The job tries to install an R package into the system library of the execute node, which it cannot write. Ship
  the packages or point R_LIBS to the scratch directory. The locale warning is harmless.
category: [job-environment, job-error]
mentions: ['R_LIBS|libPaths|(ship|bring|transfer|bundle).{0,60}(package|librar)|container']
