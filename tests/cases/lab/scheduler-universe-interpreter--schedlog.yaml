origin: HTCondor 23.9.6, SchedLog
truth: 'The script of a scheduler-universe job begins #!/usr/bin/python2, which the access point lacks; the schedd
  tries again and again.'
category: [executable]
mentions: [python2, interpreter|shebang|#!]
