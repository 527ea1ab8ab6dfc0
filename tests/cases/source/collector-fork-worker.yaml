origin: HTCondor 25.14, src/condor_collector.V6/collector.cpp
truth: 'The collector could not fork, for lack of memory or processes.'
category: [daemon-failure, memory, config]
mentions: ['memory|COLLECTOR_QUERY_WORKERS|process limit|ulimit']
