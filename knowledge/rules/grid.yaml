# Grid jobs, clouds, pilots and HTCondor-CE.
causes:
- id: grid-submit-failed
  category: grid
  match:
  - Attempts to submit failed
  - '{submission command failed|blah_job_submit|sbatch: error|qsub: submit error}'
  summary: "{Job} {fate} because the remote batch system or CE refused it. The rest of that line is the remote side's own error."
  steps:
  - do: Check grid_resource and the queue, account and limits that the job asks for. GridmanagerLog on the access point has the details.
  release: after-fix
  links: &grid https://htcondor.readthedocs.io/en/latest/grid-computing/grid-universe.html
  example: 'Attempts to submit failed: sbatch: error: invalid partition specified'
- id: gahp-failed
  category: grid
  match:
  - Failed to {start|initialize} {_} GAHP
  - Failed to {start|initialize} GAHP
  - Failed to read GAHP server version
  summary: '{Job} {fate} because the helper that talks to the remote system, the GAHP, would not start.'
  explanation: For a remote batch system, that usually means that ssh to it fails without a prompt, or that the helper is not installed there.
  steps:
  - do: Check grid_resource, and read GridmanagerLog on the access point.
  release: after-fix
  links: *grid
  example: 'Failed to start GAHP: Agent pid 41'
- id: grid-job-lost
  category: grid
  match:
  - '{Job disappeared from remote schedd|Job removed from batch queue manually|Error parsing classad or job not found|Unspecified gridmanager error|Error locating schedd|Error connecting to schedd|ARC job failed|Globus error |CREAM error|Job failed, no reason given by GRAM}'
  summary: '{Job} failed at the remote site, or that site could not be contacted.'
  steps:
  - do: "Read GridmanagerLog on the access point, and give the site's admins the remote job id:"
    run: condor_q {job} -af GridResource GridJobId
  release: may-help
  links: *grid
  example: Job disappeared from remote schedd
- id: grid-resource-down
  category: grid
  rank: general
  match:
  - '{Detected Down Grid Resource|Detected Down Globus Resource}'
  - resource {_} is now down
  - ^MyType = GridResourceDownEvent
  summary: The remote resource for {the_job}[[, {grid_resource},]] cannot be contacted, so the job waits.
  explanation: The service is down or blocked, grid_resource is wrong, or it does not accept your credential. HTCondor keeps trying.
  steps:
  - do: 'Check the address, and read GridmanagerLog on the access point:'
    run: condor_q {job} -af GridResource
  links: *grid
  example: 026 (12.000.000) 01/02 10:00:00 Detected Down Grid Resource
- id: no-route
  category: grid
  confidence: likely
  match:
  - '{no matching routes|non-existent route|route job limit|route failure threshold}'
  - JobRouter failure
  summary: "The HTCondor-CE's job router did not pass {the_job} to the batch system: no route fits it, the route is full, or the submission failed."
  steps:
  - do: On the CE, read JobRouterLog, and compare the job with the routes in JOB_ROUTER_ROUTE_NAMES (condor_ce_job_router_info does that). For an HTCondor batch system, check JOB_ROUTER_SCHEDD2_NAME and JOB_ROUTER_SCHEDD2_POOL too.
    admin: true
  links: https://htcondor.readthedocs.io/en/latest/grid-computing/job-router.html
  rank: general
  explains: [policy-time, system-policy-fired, held-by-site-policy, reason-says-time, held-too-long]
  example: HTCondor-CE held job due to no matching routes, route job limit, or route failure threshold; see 'HTCondor-CE Troubleshooting Guide'
- id: router-cannot-find-schedd
  category: config
  match: ERROR (pool {pool}) Can't find address of schedd
  explains: [no-route, no-local-schedd]
  summary: The job router cannot find the batch system's schedd in the collector {pool}, so no job is passed on.
  steps:
  - do: "On the CE, make JOB_ROUTER_SCHEDD2_POOL the batch pool's central manager, and JOB_ROUTER_SCHEDD2_NAME the name that its schedd has there. Check that this schedd runs:"
    run: condor_status -schedd
    admin: true
  example: 01/02/27 10:00:00 ERROR (pool ce.example.org:9618) Can't find address of schedd
- id: remote-time-limit
  category: time-limit
  match:
  - 'LRMS error{...}{killed: wall|killed: cput|walltime|wall time|time limit|timeout}'
  - '{DUE TO TIME LIMIT|job killed: walltime|TERM_RUNLIMIT}'
  generic: true
  explains: grid-job-lost
  summary: The remote batch system killed {the_job} when it reached its wall time or CPU time limit.
  steps:
  - do: Ask that site for more time, in the attribute or xRSL that its CE reads, or use a longer queue. Its admins can look the job up.
  example: 'ARC job failed: LRMS error: (271) job killed: wall'
- id: remote-memory-limit
  category: memory
  match: 'LRMS error{...}{killed: vmem|killed: mem|killed: pmem|memory}'
  explains: grid-job-lost
  summary: The remote batch system killed {the_job} for using more memory than it asked for there.
  steps:
  - do: Ask that site for more memory, in the attribute or xRSL that its CE reads.
  example: 'ARC job failed: LRMS error: (271) job killed: vmem'
- id: cloud-refused
  category: grid
  match: '{refusal:InstanceLimitExceeded|VcpuLimitExceeded|InsufficientInstanceCapacity|MaxSpotInstanceCountExceeded|AuthFailure|UnauthorizedOperation|InvalidAMIID|InvalidKeyPair|InvalidGroup|InvalidSubnetID|RequestLimitExceeded}{:|.}'
  generic: true
  summary: 'The cloud provider, Amazon EC2 or one like it, refused to start {the_job}: {refusal}.'
  explanation: That is the provider's own answer, so any limit or quota in it is the cloud account's, not HTCondor's.
  steps:
  - do: Raise the account's limit or run fewer at once; for other errors, check the keys, region and image in the ec2_ lines of the submit file.
  release: after-fix
  example: 'Job was held: InstanceLimitExceeded: Your quota allows for 0 more running instance(s).'
- id: pilot-validation-failed
  category: job-environment
  match:
  - === Validation error in {script}
  - Validation failed in {client|client_group|main|entry}/{script}
  generic: true
  shows: [program-file-missing, command-missing, cvmfs-missing]
  explains: [program-file-missing, command-missing]
  summary: 'The pilot (glidein) found its worker node unfit, and gave up before starting HTCondor: its check {script} failed.'
  steps:
  - do: Send the site's admins that check's output and the node's name. The usual faults are CVMFS, Apptainer, the proxy cache and disk space.
  example: === Validation error in /scratch/glide_a/client/check_cvmfs.sh ===
- id: ce-trace-not-routed
  category: grid
  confidence: likely
  rank: hint
  match:
  - Giving up at waiting for job
  - Remote job{...} was held
  - Job did not complete within the given timeframe
  summary: 'The CE accepted the test job, but it did not run: it was not routed, was held, or still waits in the batch system.'
  steps:
  - do: On the CE, see its state and hold reason with condor_ce_q -af JobStatus HoldReason RoutedToJobId, and read JobRouterLog.
    admin: true
  example: 2027-01-02 10:00:00 Giving up at waiting for job to complete
- id: ce-unreachable
  category: network
  confidence: likely
  rank: outcome
  match:
  - Could not {contact CE collector|find CE schedd} at {peer}
  - Failed to contact{...} CE{ |.|,|:}
  summary: The CE cannot be reached, or its schedd is not in its collector.
  steps:
  - do: On the CE, check that the condor-ce service runs, that the firewall lets TCP port 9619 in, and read MasterLog and CollectorLog in /var/log/condor-ce.
    admin: true
  example: 'ERROR: Could not contact CE collector at ce.example.org:9619'
- id: batch-helper-failed
  category: grid
  confidence: likely
  rank: general
  match:
  - '{pbs|slurm|sge|lsf|condor}_{submit|status|cancel}.{sh|py}{...} {exit code|failed|returned}'
  - '{blah_job_status|blah_job_cancel}() failed'
  without: dag-line
  summary: The blahp, which passes {the_job} to the remote batch system, could not run or understand that system's commands.
  steps:
  - do: Check the paths in blah.config, and that the mapped user can submit and query a job by hand there.
    admin: true
  example: '01/02/27 10:00:00 [41] (12.0) blah_job_status() failed: Error allocating memory'
- id: ce-wrong-universe
  category: grid
  match: invalid job universe
  explains: [no-route, system-policy-fired]
  summary: 'The HTCondor-CE does not route jobs of this universe: a job must arrive there as a vanilla one (JobUniverse 5).'
  steps:
  - do: Submit it through the grid universe, or with universe = vanilla, and leave containers and the like to the route.
  example: CE job in status 1 put on hold by SYSTEM_PERIODIC_HOLD due to invalid job universe.
- id: job-routed
  category: success
  rank: routine
  match: 'JobRouter (src={source},dest={routed},route={route}): submitted job'
  log: JobRouterLog
  summary: 'Nothing is wrong in these lines: the job router passed job {source} to the batch system as {routed}, by the route {route}.'
  explanation: '"Claimed" means that the router took charge of it, and "finalized" that it ended and its result was copied back.'
  example: '01/02/27 10:00:00 JobRouter (src=86.0,dest=205.0,route=Local): submitted job'

messages:
- fact: grid-resource
  match: ^GridResource{:| =} {grid_resource:text}
  context: true
  example: 'GridResource: condor ce.example.org ce.example.org:9619'
