origin: written from memory in the style of public reports; model-labelled
truth: The job exited with its checkpoint code, but the starter could not send the checkpoint files back; the paste
  does not show why.
category: [output-transfer]
codes: ['hold:36']
mentions: [checkpoint, transfer_checkpoint_files|StarterLog|exist|spool]
