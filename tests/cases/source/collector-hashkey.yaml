origin: HTCondor 25.14, src/condor_collector.V6/collector_engine.cpp
truth: 'An ad lacks the attributes that identify it, so the collector drops it.'
category: [config, submit-error, user-action]
mentions: ['\bName\b|MyAddress']
