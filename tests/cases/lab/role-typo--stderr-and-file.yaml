origin: HTCondor 23.9.6, condor_status and a configuration file
truth: 'The configuration says use ROLE : Executor; the template is named Execute.'
category: [config]
mentions: [90-local, Executor]
