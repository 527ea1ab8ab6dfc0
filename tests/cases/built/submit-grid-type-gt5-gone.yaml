origin: built around a message in HTCondor's programs; model-labelled
truth: This HTCondor no longer supports Globus GRAM (gt5); grid_resource needs a supported type.
category: [submit-error, grid]
mentions: [gt5, grid_resource|no longer|not supported|unsupported]
