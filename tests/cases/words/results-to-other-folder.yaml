origin: https://github.com/riga/law/issues/199
truth: transfer_output_remaps.
category:
- lookup
mentions:
- transfer_output_remaps
