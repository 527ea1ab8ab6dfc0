origin: model-written
category: [lookup, eviction]
codes: ['vacate:1007']
not_codes: ['job-exit:24']
