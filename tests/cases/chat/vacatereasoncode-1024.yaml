origin: model-written
category: [lookup, eviction, claim, undetermined]
codes: ['vacate:1024']
