origin: https://github.com/DIRACGrid/DIRAC/issues/5147
truth: The software stack bundled HTCondor 8.6.9, which does not know the metaknob security:recommended_v9_0 in
  the system's 9.0 configuration.
category:
- config
mentions:
- older|too old|\bold\b|version|upgrad|newer
