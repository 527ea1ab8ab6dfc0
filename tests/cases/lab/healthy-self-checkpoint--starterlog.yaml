origin: HTCondor 23.9.6, StarterLog
truth: 'Nothing is wrong: the job exited twice with its checkpoint_exit_code, 85, was restarted in place, and then exited
  0.'
category: [success]
