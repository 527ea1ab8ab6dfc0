origin: built around a message in HTCondor's programs; model-labelled
truth: ON_EXIT_OR_EVICT cannot go with IF_NEEDED; should_transfer_files must be YES. Nothing was evicted.
category: [submit-error]
mentions: [should_transfer_files, \bYES\b]
never: [was evicted]
