origin: model-written
category: [submit-error]
