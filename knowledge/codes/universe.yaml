# The values of a job's JobUniverse attribute.
codes:
- value: 1
  name: CONDOR_UNIVERSE_STANDARD
  meaning: The standard universe ran specially linked programs and checkpointed them automatically.
  detail: It was removed in 9.0. Use the vanilla universe, with checkpoint_exit_code if the program can save its own state.

- value: 2
  name: CONDOR_UNIVERSE_PIPE
  meaning: The pipe universe is a reserved number that is not used.

- value: 3
  name: CONDOR_UNIVERSE_LINDA
  meaning: The Linda universe is a reserved number that is not used.

- value: 4
  name: CONDOR_UNIVERSE_PVM
  meaning: The PVM universe ran PVM programs and no longer exists.

- value: 5
  name: CONDOR_UNIVERSE_VANILLA
  meaning: The vanilla universe runs an ordinary job on an execution point.
  detail: Docker and container universe jobs have this number too.

- value: 6
  name: CONDOR_UNIVERSE_PVMD
  meaning: The PVMD universe ran PVM's helper daemon and no longer exists.

- value: 7
  name: CONDOR_UNIVERSE_SCHEDULER
  meaning: The scheduler universe runs a job on the access point, directly under the schedd.
  detail: DAGMan runs there. Such a job has no shadow and no starter.

- value: 8
  name: CONDOR_UNIVERSE_MPI
  meaning: The MPI universe ran MPI jobs until the parallel universe replaced it.

- value: 9
  name: CONDOR_UNIVERSE_GRID
  aliases: [CONDOR_UNIVERSE_GLOBUS]
  meaning: The grid universe passes a job to another batch system, grid site or cloud.
  detail: It was once called the globus universe.

- value: 10
  name: CONDOR_UNIVERSE_JAVA
  meaning: The Java universe runs a job in the execution point's Java virtual machine.

- value: 11
  name: CONDOR_UNIVERSE_PARALLEL
  meaning: The parallel universe runs one job, such as an MPI program, on several slots at once.
  detail: It needs machines that are set up for the dedicated scheduler.
  versions: since 6.5.0

- value: 12
  name: CONDOR_UNIVERSE_LOCAL
  meaning: The local universe runs a job on the access point, under a starter.
  versions: since 6.7.5

- value: 13
  name: CONDOR_UNIVERSE_VM
  meaning: The VM universe runs a virtual machine image as a job.
  versions: since 6.9.4
