origin: built around a message in HTCondor's programs; model-labelled
truth: The value of transfer_output_remaps lacks its double quotes.
category: [submit-error]
mentions: [transfer_output_remaps, quot]
