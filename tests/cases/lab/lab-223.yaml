origin: HTCondor 23.9.6, ShadowLog
truth: The input is a file:// URL to a path that the execution point does not have. The log says error code 12 and 107, but it is an input failure.
category: [input-transfer]
codes: ['shadow-exit:107']
not_codes: ['errno:256']
mentions: [panel\.vcf\.gz]
