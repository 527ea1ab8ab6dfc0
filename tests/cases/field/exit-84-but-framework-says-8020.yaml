origin: https://github.com/dmwm/CRABServer/issues/9127
truth: The application failed with its own code 8020 (file open error); an exit code keeps only 8 bits, and 8020
  mod 256 is 84.
category:
- job-error
codes:
- job-exit:84
mentions:
- own|program|application|script
- \b256\b|8.bit|eight bit|\b255\b|low(est)? byte|truncat|modulo
