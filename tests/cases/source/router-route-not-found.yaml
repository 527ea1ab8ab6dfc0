origin: HTCondor 25.14, src/condor_job_router/JobRouter.cpp
truth: 'A listed route has no valid JOB_ROUTER_ROUTE_<name> definition.'
category: [config]
mentions: ['JOB_ROUTER_ROUTE_(<|Slurm|name>|\w+ )|not defined|spell']
