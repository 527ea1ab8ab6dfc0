origin: model-written
category: [submit-error]
never: [program]
