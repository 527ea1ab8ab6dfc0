origin: HTCondor 25.14, src/condor_job_router/JobRouter.cpp
truth: 'No routes are listed, so nothing is routed.'
category: [config]
mentions: ['JOB_ROUTER_ROUTE_NAMES']
