origin: model-written
category: [lookup, eviction]
codes: ['vacate:1008']
