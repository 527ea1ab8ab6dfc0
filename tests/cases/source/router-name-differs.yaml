origin: HTCondor 25.14, src/condor_job_router/JobRouter.cpp
truth: 'The knob''s name wins over the NAME in the route.'
category: [config, success]
mentions: ['harmless|ignored|knob|remove|same']
