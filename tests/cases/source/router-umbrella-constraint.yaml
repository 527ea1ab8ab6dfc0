origin: HTCondor 25.14, src/condor_job_router/JobRouter.cpp
truth: 'The source job constraint or a route''s requirements has a syntax error.'
category: [config]
mentions: ['JOB_ROUTER_SOURCE_JOB_CONSTRAINT|route.{0,30}requirements']
