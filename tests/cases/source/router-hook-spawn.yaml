origin: HTCondor 25.14, src/condor_job_router/JobRouterHookMgr.cpp
truth: 'The hook could not be run as the job''s user.'
category: [config]
mentions: ['executable|permission|run bit|chmod|interpreter']
