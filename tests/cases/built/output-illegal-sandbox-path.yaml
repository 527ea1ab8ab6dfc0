origin: built around a message in HTCondor's programs; model-labelled
truth: An output path climbs out of the sandbox with "..", which is refused; write it inside and use transfer_output_remaps.
category: [output-transfer, submit-error]
codes: ['hold:12']
mentions: [summary\.csv, outside|remap|out of the|inside]
