origin: HTCondor 25.14, src/condor_startd.V6/startd_named_classad.cpp
truth: 'A startd cron metric is neither SUM nor PEAK.'
category: [config]
mentions: ['_METRICS|\bSUM\b|PEAK']
