origin: HTCondor 23.9.6, condor_q and ls
truth: 'Nothing failed: the job was submitted with -spool and exited 0; it stays in the queue until its output is
  fetched.'
category: [success, user-action]
mentions: [condor_transfer_data]
