origin: HTCondor 25.14, src/condor_utils/cron_job_params.cpp
truth: 'A period takes only s, m or h.'
category: [config]
mentions: ['_PERIOD|seconds|hours|\b24h']
