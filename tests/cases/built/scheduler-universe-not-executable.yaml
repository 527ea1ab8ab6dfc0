origin: built around a message in HTCondor's programs; model-labelled
truth: The script is missing or lacks its execute bit on the access point.
category: [executable]
codes: ['hold:6']
mentions: [watch\.py, chmod|execute (bit|permission)|executable bit|run bit]
