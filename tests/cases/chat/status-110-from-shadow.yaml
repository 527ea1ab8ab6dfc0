origin: model-written
category: [lookup, undetermined, executable]
codes: ['shadow-exit:110']
not_codes: ['errno:110']
