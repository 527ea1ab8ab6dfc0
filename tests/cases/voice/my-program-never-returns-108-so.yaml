origin: model-written
category: [claim, lookup, undetermined]
codes: ['shadow-exit:108']
not_codes: ['job-exit:108']
mentions: [shadow]
