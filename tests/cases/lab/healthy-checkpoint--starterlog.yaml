origin: HTCondor 23.9.6, StarterLog
truth: 'Nothing is wrong: the job exited with its checkpoint_exit_code 85, was restarted, and exited 0.'
category: [success]
