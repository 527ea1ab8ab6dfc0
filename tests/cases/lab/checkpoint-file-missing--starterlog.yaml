origin: HTCondor 23.9.6, StarterLog
truth: transfer_checkpoint_files names model.ckpt but the program writes model.chk, so the upload after checkpoint exit
  85 failed and the job was held.
category: [output-transfer]
mentions: [model\.ckpt, checkpoint]
