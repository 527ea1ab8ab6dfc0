guides:
- id: request-memory
  title: Ask for memory
  audience: user
  asked:
  - how do I get more RAM for my job
  - set the memory limit
  - sbatch --mem equivalent
  - my job needs 32 GB
  - increase memory
  - what unit is request_memory in
  - is memory per core or per job
  - reserve ram
  - what is the default memory
  - my job was stopped for needing more RAM than it was given, how do I tell it that I need more
  - where in the submit file do I say how much memory
  - how do I tell it how much memory my job needs
  - ask for more memory in the submit file
  - is request_memory in MB or GB
  - my program needs 16 GB, where do I say that
  - give the job more RAM
  - what happens if I don't say how much memory
  - my job needs a lot of memory
  - specify memory with units
  - how do I request memory
  - how do I give my job more memory
  - my program needs about 32 gigs, where do I say so
  - the default RAM is too little for my assembly
  - what is the --mem of this system
  - is the memory per core or for the whole job
  - how do I get on a high memory node
  - please how to give more RAM to job
  - how much memory do I get if I say nothing
  - what line reserves 16 GB
  - my jobs are killed at 2 GB and I know they need 8
  - the matrix needs lots of RAM, how do I tell the scheduler
  - raise the memory allowance in the submit file
  - how do I say how much memory my job takes
  - what is the syntax for 64 gigabytes of RAM
  - can a job use more memory than the default 2 GB
  - what happens if I use more memory than I asked for
  - my job need more memory, what I must write
  - It works on my 64 GB desktop, but on the cluster it is stopped almost at once for using too much. How do I get a larger allowance?
  - it is stopped for using too much RAM and I want a larger allowance
  - tell the system that my job is memory hungry
  - need 137 GB of RAM
  - how to ask for more ram
  - gimme 32 gigs
  - where do I set mem
  - job needs about 6gb
  - up the memory for my next submission
  - 8 GB didn't work, I want to try 32 GB of memory
  - currently requesting 2 GB and want to go higher
  answer: Set request_memory a little above what the job really uses. It is for the whole job, not for each core, and a bare number is in MB.
  explanation: condor_qedit changes a queued job's request, and retry_request_memory raises it after an overrun.
  steps:
  - do: 'In the submit file:'
    write: |
      request_memory = [[{memory}||4GB]][[
      request_cpus = {cores}]][[
      request_disk = {disk}]][[
      request_gpus = {gpus}]]
    file: submit
  - do: 'To see what a finished job used and asked for, in MB:'
    run: condor_history {job} -limit 1 -af MemoryUsage RequestMemory
  trap: The more you ask for, the fewer machines fit.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_memory

- id: request-resources
  title: Ask for cores, memory, disk and GPUs together
  audience: user
  asked:
  - I need 4 cores and 16 GB of memory
  - request cpus memory and disk for each job
  - how do I ask for 2 gpus, 8 cores and 32 GB of RAM
  - each run needs 12 threads, 40 GB RAM and 100 GB of disk
  - what are the request lines for cores, ram and a gpu
  - how do I specify resources in the submit file
  - a gpu plus 6 cpus and 20 GB
  - job wants 32 cpus and 128 GB, what goes in the submit file
  - set the resource requirements of my job
  - 10 GB ram and 30 GB disk
  - one gpu and four cores for each job
  - how do I say what hardware each job needs
  - 6 cpus 30gb ram pls
  - 2 gpus 16 cores 64gb
  - need 10 cores, 50g mem, 200g disk
  - each of my 80 jobs needs 2 cpus and 8gb
  - how to request cpu and memory together
  - 1 gpu + 4 cpu + 20 gig
  - need 4 cores and 24gb per job what do I put
  - need 8 cpus 64 gig and a gpu for 30 runs
  - what do I write for 16 threads and 100gb ram
  - 3 gpus, 12 cores, 48gb memory how do I request that
  answer: Each has its own request line. They are for each job, and all must fit on one machine.
  steps:
  - do: 'In the submit file:'
    write: |
      request_cpus = [[{cores}||1]]
      request_memory = [[{memory}||4GB]]
      request_disk = [[{disk}||4GB]][[
      request_gpus = {gpus}]][[
      require_gpus = regexp("({gpu_model})([^0-9]|$)", DeviceName) && GlobalMemoryMB >= {gpu_memory_mb}||
      require_gpus = regexp("({gpu_model})([^0-9]|$)", DeviceName)||
      require_gpus = GlobalMemoryMB >= {gpu_memory_mb}]][[
      queue {jobs}]]
    file: submit
  trap: Memory is for the whole job, not for each core. The more you ask for, the fewer machines fit.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_cpus

- id: measure-usage
  title: Find out how much memory and disk a job used
  audience: user
  asked:
  - how much memory should I request
  - peak RAM of a finished job
  - seff equivalent
  - right-size my requests
  - I have no idea what my program needs
  - compare requested and used resources
  - maxrss of my jobs
  - am I asking for too much
  - how much disk did it take
  - what's a good way to work out sensible numbers for the memory and disk lines
  - how can I tell afterwards how much RAM the run peaked at
  - how can I find out how much memory my job actually used
  - how do I know what to request for memory and disk
  - see the peak usage of jobs that completed
  - how much did it really need
  - I'm guessing at the memory, how do I get a real figure
  - what was the high-water mark
  - how much memory did the job use at its peak
  - how much disk did my job take up
  - it was killed for memory although the recorded usage is low
  - I have no idea how much RAM to ask for, how do I find what my test run took
  - what was the peak memory of the job that just ended
  - the admins say I request far too much, how do I see the real need
  - is there something like seff
  - how do I estimate sensible requests
  - compare what I asked for with what was consumed
  - how much scratch did it really fill
  - I just guessed 20 GB, is that wasteful
  - after a trial run, where can I read off the resources that it needed
  - how do I right-size my requests
  - maximum RAM that a completed job reached
  - find the high water mark of my past jobs
  - which of my jobs used the most memory
  - how I know how much memory my job was using
  - The guide says to request only what I need, but how would I know what I need?
  - My test job has finished. Where does it say how big it got?
  - how would I know what my job needs
  - where does it say how big the job got
  - numbers to base my next request on
  - how much mem did it use
  - what should I request, no clue what it needs
  - check disk used by finished job
  - am I over requesting
  - max rss of a completed job
  - how much ram did my job actually use
  - what's the peak memory of the job that finished
  - how do I know how much memory to request
  answer: Run a few test jobs with generous requests and read what they used, then ask for a little more than the peak. The table at the end of the job's event log has the same figures.
  explanation: Set request_memory and request_disk a little above these.
  steps:
  - do: 'Memory is in MB, and disk in KiB:'
    run: condor_history {cluster} -limit 20 -af:jh MemoryUsage RequestMemory DiskUsage RequestDisk
  trap: Usage is sampled, so a short spike can be missed.
  links: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html

- id: live-usage
  title: See the memory and CPU that a running job uses
  audience: user
  asked:
  - how much ram is my job using right now
  - monitor resource use while it runs
  - sstat equivalent
  - top for my job
  - current memory of running jobs
  - is it close to its limit
  - live cpu usage
  - the memory figure in condor_q does not update
  - I'd like to keep an eye on the memory of jobs that are still going
  - check how much memory and cpu a job is using while it runs
  - how much memory is it using at the moment
  - how much RAM is my job taking at this moment
  - is it really computing or just sitting there, can I see its load
  - something like top for my running jobs
  - is my running job close to its memory limit
  - check the current footprint of my jobs before they get killed
  - monitor RAM of a job in progress
  - how much is it using so far
  - is my job about to run out of memory
  - how much ram is it using right now
  - current memory of my running jobs
  - is it actually using the cores atm
  answer: condor_q shows MemoryUsage in MB and CpusUsage in cores. They are refreshed only every several minutes; for live figures, use condor_ssh_to_job and top.
  explanation: condor_history has the figures of a finished job.
  steps:
  - do: 'Run:'
    run: condor_q -run -af:jh MemoryUsage RequestMemory CpusUsage RequestCpus DiskUsage
  links: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html

- id: request-cores
  title: Ask for several cores
  audience: user
  count_of: cores
  asked:
  - multithreaded job
  - how do I get more cpus
  - sbatch --cpus-per-task equivalent
  - my parallel code only uses a single core on the cluster
  - openmp runs with one thread
  - multicore job
  - python multiprocessing is not faster under condor
  - need 16 threads
  - I need 32 cores for a few hours, how do I ask for them
  - ppn in condor
  - I told my program to use 12 threads but they all seem to share one processor
  - how do I reserve several processors for one job
  - my program uses several threads, how do I ask for several cores
  - the job gets just one core although it is multithreaded
  - request 8 cpus on one machine
  - my code can use 8 threads, how do I get them
  - request more cores for my job
  - it only ever uses a single cpu
  - how do I get four cores
  - my job spawns several processes
  - how do I use multiple cores
  - I asked for more cores but it is no faster
  - how do I request cpus
  - my program can use 8 threads, how do I get that many
  - what is cpus-per-task here
  - my code uses multiprocessing but gets a single core
  - run a multithreaded aligner
  - how do I reserve four processors on one node
  - shared memory parallel job
  - does it parallelise my program if I ask for more CPUs
  - my job only gets one core although the program is parallel
  - I set n_jobs=12 but it is no faster
  - make -j or OpenMP across sixteen threads
  - how do I get more processors for one job
  - R's mclapply should have several cores
  - my tool has a --threads option, what must I put in the submit file
  - I have a parallel program for one machine
  - does request_cpus mean cores or sockets
  - I want use many processor for one job
  - multicore job example
  - The aligner is much faster with 16 threads. How do I make sure that it really has 16?
  - I told the program to use 16 threads, do I need to tell condor too
  - my parallel code crawls since it is confined to one processor
  - want 12 cores
  - how to get more cpus
  - multiprocessing pool of 8 what do I request
  - make it multicore
  - my tool has a -t 24 option, what goes in the sub file
  answer: Set request_cpus; the default is 1. HTCondor gives the job that many cores on one machine, and sets OMP_NUM_THREADS and similar variables to match.
  explanation: To span several machines, use the parallel universe.
  steps:
  - do: 'In the submit file:'
    write: |
      request_cpus = [[{cores}||8]][[
      request_memory = {memory}]][[
      request_disk = {disk}]][[
      request_gpus = {gpus}]]
    file: submit
  trap: It does not make a serial program parallel, and a program with its own thread option must be told too.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_cpus

- id: cores-inside-job
  title: Find out inside the job how many cores it has
  audience: user
  asked:
  - SLURM_CPUS_PER_TASK equivalent
  - how does my script know its allocated cpus
  - nproc shows all the cores of the machine
  - variable with the number of threads I may use
  - os.cpu_count is too high
  - read the assigned memory from within the job
  - how many workers should my pool start
  - detect slot size at run time
  - I want to pass the right -j or --threads value without hard-coding it in the script
  - how can the job find out how many cores it was given
  - is there an environment variable with the number of cpus allocated
  - how many threads should my program start inside the slot
  - my program sees all 128 cores of the node and starts that many threads
  - how does my script learn the number of CPUs it was allotted
  - who sets OMP_NUM_THREADS
  - numpy uses only one thread in the job
  - os.cpu_count reports the whole machine
  - keep BLAS from oversubscribing
  - match my thread count to the request
  - is there an environment variable that tells my script its number of cores
  - I don't want to hard-code the thread count in my script
  - os.cpu_count says 128 but I asked for 4
  - how many threads should my program start
  answer: OMP_NUM_THREADS holds the number of cores in the job's slot. Cpus and Memory are also in the file that $_CONDOR_MACHINE_AD names.
  explanation: To be given more, raise request_cpus.
  steps:
  - do: 'In the job''s script:'
    write: |
      ./analyse --threads "$OMP_NUM_THREADS"
      grep -E '^(Cpus|Memory) ' "$_CONDOR_MACHINE_AD"
    file: script
  trap: getenv can overwrite OMP_NUM_THREADS with your shell's value.
  links: https://htcondor.readthedocs.io/en/latest/users-manual/env-of-job.html

- id: request-disk
  title: Ask for scratch disk space
  audience: user
  size_of: disk
  asked:
  - how do I get more disk for my job
  - my job writes 50 GB of temporary files
  - what unit is request_disk in
  - sbatch --tmp equivalent
  - reserve local storage
  - increase scratch space
  - how much disk should I ask for
  - does the input count towards the disk request
  - the job unpacks a big archive and was stopped for taking too much space, how do I ask for more
  - how do I ask for more disk space for the job
  - what does request_disk cover
  - the job needs room for big temporary files
  - how much scratch space do I get
  - my job needs 100 GB of local disk
  - I asked for disk without a unit and got almost nothing
  - how do I request disk
  - the job unpacks to 50 GB of temporary files, how do I make sure there is room
  - how much scratch should I ask for, do inputs count
  - reserve local storage on the worker
  - get a node with enough free space
  - my output will be around 100 GB, do I have to announce that
  - the job needs lots of temporary room
  - held for using more disk than requested, what line do I add
  - how do I get 200 GB of local space
  - increase disk space for job
  - the intermediate files get really big, will there be enough room on the node
  - need 300gb scratch
  - more disk for my job
  - how to ask for 40g of space
  - no idea how much disk to ask for
  - need half a TB of local disk
  answer: Set request_disk to cover the input, the output and all temporary files together.
  steps:
  - do: 'In the submit file:'
    write: |
      request_disk = [[{disk}||10GB]][[
      request_memory = {memory}]][[
      request_cpus = {cores}]][[
      request_gpus = {gpus}]]
    file: submit
  trap: A bare number is in KiB, so always give a unit.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_disk

- id: retry-with-more-memory
  title: Retry automatically with more memory
  audience: user
  asked:
  - raise the memory request each time it is held
  - a few jobs need much more ram than the rest
  - grow memory on failure
  - automatic memory escalation
  - double the request after an out of memory hold
  - tired of editing and releasing jobs that go over memory
  - dynamic request_memory
  - start small and rerun bigger if needed
  - most inputs fit in 2 GB but the odd one needs 10, and I don't want to ask 10 for all of them
  - automatically resubmit with a larger memory request when a job exceeds it
  - increase the memory on each retry
  - most jobs need little memory but some need more and get held
  - if it runs out of memory, try again with twice as much
  - climb from 2 to 4 to 8 GB as needed
  - can the request go up by itself after each memory hold
  - most jobs need 2 GB but a few need 10 and I can't tell which beforehand
  - start small and grow the memory only if it runs out
  - double the RAM each time it is held
  - memory use is unpredictable, can the request escalate on its own
  - I don't want to ask 16 GB for all because of a few outliers
  - resubmit out-of-memory jobs with a larger request without me
  - Each morning a handful are held for memory, and I raise it and release them. Can that happen without me?
  - auto bump memory when held
  - a few need way more ram, can it grow automatically
  - double the mem on each retry
  answer: From 25.2, retry_request_memory names a larger size with which to rerun a job when it outgrows request_memory. From 9.2, you can let the request double with each hold and add periodic_release.
  explanation: By hand, use condor_qedit and condor_release.
  steps:
  - do: 'Before 25.2, to start at 2 GB:'
    write: |
      request_memory = 2048 * pow(2, NumHolds ?: 0)
      periodic_release = HoldReasonCode == 34 && NumJobStarts < 4
    file: submit
  trap: Some sites hold for memory with code 21 or 26; check HoldReasonCode.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#retry_request_memory

- id: retry-with-more-disk
  title: Retry automatically with more disk
  audience: user
  asked:
  - rerun with a bigger disk request when scratch fills
  - disk needs vary a lot between jobs
  - grow request_disk on failure
  - automatic disk escalation
  - retry_request_disk
  - some jobs exceed their scratch space, can they retry larger
  - avoid holds for disk usage
  - second try with more storage
  - a few inputs blow up to many times the usual size on disk and those should be tried again with more
  - automatically retry with more disk when a job exceeds its request
  - scratch needs vary a lot, grow the disk request when it is exceeded
  - a few jobs outgrow their scratch and get held
  answer: retry_request_disk lists larger sizes to try when the job is stopped for using more than request_disk.
  steps:
  - do: 'To start with 5 GB, and then try 20 and 50:'
    write: |
      request_disk = 5GB
      retry_request_disk = 20GB, 50GB
    file: submit
  since: '25.10'
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#retry_request_disk

- id: request-gpu
  title: Ask for a GPU
  audience: user
  count_of: gpus
  asked:
  - how do I get a GPU for my job
  - run cuda code on the cluster
  - sbatch --gres=gpu equivalent
  - train a neural network on a graphics card
  - I need two gpus
  - submit to the gpu nodes
  - pytorch job with a gpu
  - use an accelerator
  - multi-gpu job
  - what do I add to my submit file so that the training runs on a GPU machine
  - what do I put in the submit file to use a GPU
  - request one or more GPUs
  - I need a graphics card for training
  - how do I run on a GPU
  - my job needs two cards
  - how do I use a GPU
  - the job landed on a GPU machine without requesting one
  - how do I request a GPU
  - I need a GPU
  - I want to train a neural network, how do I get a graphics card
  - what do I add to run pytorch or tensorflow on the GPU nodes
  - what is --gres=gpu here
  - can a job have two GPUs
  - deep learning job submit file
  - please how to use GPU in my job
  - how do I get onto the machines with accelerators
  - my CUDA program needs a card, what is the line for it
  - fine-tune a language model on the cluster
  - multi-GPU training on one node
  - what is the minimal submit file for a GPU job
  - do I have to ask for the GPU explicitly
  - I need four cards for one job
  - how to use a GPU
  - I would like my job to run on a GPU machine
  - GPU example
  - I need use graphic card for my calculation
  - My training takes days on CPUs. I was told that the cluster has graphics cards. How do I use them?
  - the job lands on nodes with no card at all
  - need a gpu
  - how to get 4 gpus
  - want to train on gpu
  - gpu job example pls
  - run on 2 cards
  answer: A job gets a GPU by asking for one with request_gpus, and may narrow the choice with require_gpus.
  explanation: gpus_minimum_memory and gpus_minimum_capability rule out small or old cards.
  steps:
  - do: 'In the submit file:'
    write: |
      request_gpus = [[{gpus}||1]][[
      require_gpus = regexp("({gpu_model})([^0-9]|$)", DeviceName) && GlobalMemoryMB >= {gpu_memory_mb}||
      require_gpus = regexp("({gpu_model})([^0-9]|$)", DeviceName)||
      require_gpus = GlobalMemoryMB >= {gpu_memory_mb}]][[
      request_cpus = {cores}]][[
      request_memory = {memory}]][[
      request_disk = {disk}]]
    file: submit
  trap: Without that line the job may land on a GPU machine and still see no GPU. Bring CUDA's libraries yourself, usually in a container.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_gpus

- id: choose-gpu-model
  title: Ask for a particular kind of GPU
  audience: user
  size_of: gpu_memory
  asked:
  - I only want A100s
  - select the gpu type
  - avoid the old graphics cards
  - minimum compute capability
  - require a specific nvidia model
  - exclude one kind of gpu
  - my code needs ampere or newer
  - choose gpu by name
  - some of the cards are too old for my build, how do I land only on the newer ones
  - can I ask for an H100 specifically
  - how do I make sure which model of card I get
  - make sure my job gets a certain model of GPU
  - my code does not work on the older GPUs, require a newer one
  - I keep landing on ancient cards
  - it has to be an A100 or better
  - my code crashes on the old cards, I need compute capability 8 or newer
  - only run on the A100 nodes
  - avoid the outdated GPUs
  - I need a card that supports bfloat16 or double precision
  - select the GPU by its name
  - my timings must all come from the same type of card
  - I keep landing on ancient cards which pytorch no longer supports
  - I want an H100 and nothing else
  - exclude one type of graphics card
  - require a minimum compute capability
  - some cards are five times slower than others and I want the good ones
  - only a100s please
  - how to pick h200
  - don't want the old k80s
  - need ampere or newer
  - compute capability 8+
  - can I get a v100 specifically
  - keep landing on slow old gpus
  - can I get an a100, the 2080s are too slow
  - the code needs compute capability 7.5 or above
  - I only want h100 or l40 cards
  - give me 2 x A100 80GB
  - two 40GB A100 cards
  answer: Add require_gpus with a condition on DeviceName or Capability. From 23.5 there is also gpus_minimum_capability.
  explanation: Capability >= 8.0 is Ampere or newer, and gpus_minimum_memory chooses by memory.
  steps:
  - do: 'In the submit file:'
    write: |
      request_gpus = [[{gpus}||1]]
      require_gpus = [[regexp("({gpu_model})([^0-9]|$)", DeviceName)||regexp("A100", DeviceName)]][[ && GlobalMemoryMB >= {gpu_memory_mb}]][[
      request_cpus = {cores}]][[
      request_memory = {memory}]][[
      request_disk = {disk}]]
    file: submit
  - do: 'To see the names in your pool:'
    run: condor_status -constraint 'TotalGpus > 0' -af Machine GPUs_DeviceName GPUs_Capability
  since: '9.8'
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#require_gpus

- id: gpu-memory
  title: Ask for a GPU with enough memory
  audience: user
  size_of: gpu_memory
  asked:
  - I need at least 24 GB of vram
  - my model does not fit on small cards
  - request gpu memory
  - minimum video memory
  - does request_memory cover the gpu
  - cuda runs out of memory on some nodes
  - large memory gpu
  - filter gpus by GlobalMemoryMB
  - my network only fits on cards with 40 GB or more
  - get a GPU that has at least a certain amount of memory
  - my model needs 40 GB on the card
  - I ask for 16 GB of GPU memory and the 16 GB cards don't match
  - my model does not fit on the 11 GB cards
  - I need at least 40 GB on the GPU itself
  - CUDA runs out of memory on the small cards, how do I get bigger ones
  - does request_memory cover the graphics card's memory
  - the language model needs a card with 80 GB
  - my batch size only fits on large GPUs
  - Half of my runs die because the card they get is too small for the network.
  - the card that I get is too small for my network
  - need 2 gpus with 40gb each
  - want an 80gb gpu
  - cuda out of memory, need a bigger card
  - at least 32g of gpu mem
  - llama 70b won't fit, need more vram
  - skip the low memory gpus
  - model doesn't fit on the 16gb cards how do I ask for bigger
  - need at least 24gb vram
  answer: Require it with GlobalMemoryMB in require_gpus or, from 23.5, with gpus_minimum_memory. request_memory covers only the machine's ordinary RAM.
  steps:
  - do: 'In the submit file:'
    write: |
      request_gpus = [[{gpus}||1]]
      require_gpus = GlobalMemoryMB >= [[{gpu_memory_mb}||22000]][[ && regexp("({gpu_model})([^0-9]|$)", DeviceName)]][[
      request_cpus = {cores}]][[
      request_memory = {memory}]][[
      request_disk = {disk}]]
    file: submit
  trap: Cards report a little less than their nominal size, so the figure is nine tenths of it. Raise it if your program needs every MB.
  since: '9.8'
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#gpus_minimum_memory

- id: gpu-cuda-version
  title: Ask for a driver that supports your CUDA version
  audience: user
  asked:
  - I need cuda 12
  - driver is too old on some nodes
  - require a minimum cuda runtime
  - which cuda version do the workers have
  - match my container's cuda to the driver
  - gpus_minimum_runtime
  - select nodes by nvidia driver
  - tensorflow build needs newer cuda
  - my build needs a recent cuda and fails on nodes whose driver is older
  - run only on machines with a recent enough CUDA version
  - the driver is too old on some of them
  - my build needs CUDA 12 and some nodes have an older driver
  - only land where the nvidia driver is recent enough
  - which CUDA version do the nodes support
  - driver too old for my toolkit on some workers
  - on some nodes my program says that the driver is insufficient
  - need cuda 12
  - driver too old for my pytorch build
  - which nodes support cuda 11.8
  - cuda version too old on some machines
  answer: gpus_minimum_runtime matches only GPUs whose driver supports that CUDA version. It does not install the runtime; bring that with the job.
  steps:
  - do: 'In the submit file:'
    write: |
      request_gpus = [[{gpus}||1]]
      gpus_minimum_runtime = [[{cuda}||12.1]]
    file: submit
  since: '23.5'
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#gpus_minimum_runtime

- id: assigned-gpu
  title: Know which GPU the job was given
  audience: user
  asked:
  - which device index should I use
  - should I set CUDA_VISIBLE_DEVICES
  - cuda:0 or another number
  - two jobs ended up on the same card
  - the gpu id is a long uuid
  - how do I find my allocated gpu
  - must my script select a free card
  - nvidia-smi lists more gpus than I requested
  - several people share the multi-gpu server through condor, how do I avoid stepping on their card
  - the machine has several GPUs, how does my program know which one it was assigned
  - which of the cards am I allowed to use
  - the node has four cards, which device number is mine
  - should I set CUDA_VISIBLE_DEVICES myself
  - is it safe to hard-code cuda:0
  - two of my jobs seem to use the same card
  - CUDA_VISIBLE_DEVICES holds a UUID and my code wants an integer
  - how do I avoid using somebody else's card on the node
  - which cuda device should my code use
  - do I set CUDA_VISIBLE_DEVICES myself
  answer: HTCondor sets CUDA_VISIBLE_DEVICES to the job's own GPUs, so your code sees them as device 0, 1 and so on. Leave the variable alone.
  explanation: A job gets none without request_gpus.
  steps:
  - do: 'To see the assignment:'
    run: condor_q {job} -af AssignedGPUs
  trap: Setting it yourself can put you on somebody else's card.
  links: https://htcondor.readthedocs.io/en/latest/users-manual/env-of-job.html

- id: list-gpus
  title: See which GPUs the pool has
  audience: user
  asked:
  - what gpus are available
  - how many graphics cards are free
  - list the gpu nodes
  - are all the gpus busy
  - show gpu models in the cluster
  - who is using the gpus
  - gpu inventory
  - sinfo for gres
  - before submitting I'd like to know which cards exist here and if any is idle
  - find out which GPU types the pool has and how many are free
  - does this pool have any GPUs
  - which cards do we have and how much memory is on them
  - what kinds of cards does this cluster have and how many
  - are all the GPUs taken right now
  - how much video memory do the available GPUs have
  - is there a free card anywhere
  - which nodes have GPUs
  - what graphics hardware can I choose from
  - what gpus do you have
  - any gpus free
  - how many a100s are there
  - are all the gpus taken
  - which cards are available at the moment
  - how many gpus are free right now
  answer: Ask condor_status for the machines that have GPUs. On a partitionable slot, GPUs is the number still free.
  explanation: A job asks for one with request_gpus, and chooses with require_gpus.
  steps:
  - do: 'Run:'
    run: condor_status -constraint 'TotalGpus > 0' -af:h Name TotalGpus GPUs GPUs_DeviceName RemoteOwner
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_status.html

- id: gpu-usage
  title: Check whether a job uses its GPU
  audience: user
  asked:
  - is my job really using the gpu
  - gpu utilisation of my job
  - run nvidia-smi on my running job
  - how much gpu memory did it use
  - training seems to run on the cpu
  - measure gpu efficiency
  - GPUsAverageUsage
  - monitor the card while training
  - the admins say that my jobs reserve a gpu and leave it idle, how can I check
  - check how busy the GPU was during my job
  - I'm not sure that the GPU is doing anything
  - is my training really running on the card
  - how can I run nvidia-smi on my job
  - how busy was the GPU during my job
  - the admins say my job leaves its GPU idle
  - how much video memory did my job take
  - training is slow and I doubt that the card is being used
  - is my job really using the card
  - gpu utilization of my job
  answer: GPUsAverageUsage is the share of a GPU that the job kept busy, and GPUsMemoryUsage its peak GPU memory in MB.
  steps:
  - do: 'Run:'
    run: condor_q {job} -af GPUsAverageUsage GPUsMemoryUsage
  - do: 'For a live view:'
    run: condor_ssh_to_job {job} nvidia-smi
  links: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html

- id: gpu-if-free
  title: Use a GPU if one is free, or else a CPU
  audience: user
  asked:
  - gpu optional
  - fall back to cpu when no card is available
  - prefer a gpu but don't wait for one
  - run on either cpu or gpu nodes
  - opportunistic gpu use
  - nice to have gpu
  - take whichever comes first, gpu or not
  - conditional request_gpus
  - the code is faster with a gpu but works without, and I don't want to wait
  - my job can run with or without a GPU, use one only if available
  - my code works with or without a card, take whichever comes first
  answer: Make request_gpus an expression that is 1 only where a suitable GPU is free, and rank those machines first.
  steps:
  - do: 'In the submit file:'
    write: |
      require_gpus = Capability > 4
      request_gpus = countMatches(RequireGPUs, AvailableGPUs) >= 1 ? 1 : 0
      rank = RequestGPUs
    file: submit
  since: '9.8'
  links: https://htcondor.readthedocs.io/en/latest/faq/users/prefer-gpu-to-cpu.html

- id: run-on-named-machine
  title: Run on a particular machine
  audience: user
  asked:
  - send my job to a specific node
  - sbatch --nodelist equivalent
  - pin a job to one host
  - only use these three computers
  - force it onto node07
  - target a hostname
  - restrict jobs to machines whose name starts with gpu
  - choose the worker myself
  - the data sits on the local disk of one server, so the job must go exactly there
  - make my job run on one specific machine
  - restrict my jobs to a list of hosts
  - I want it to run on that one computer
  - test on a given host
  - I have two requirements lines and only one is obeyed
  - how do I choose a machine
  - my data is on the local disk of node07 so the job has to go there
  - pin my job to one host
  - restrict my jobs to these three computers
  - for benchmarks I always need the same server
  - what is the nodelist option here
  - run only on our own group's nodes
  - I want to reproduce a bug on exactly the node where it happened
  - force the job to go to server X
  - choose the computer myself
  - I want my job run only in this machine
  - only one server has the licence dongle or the instrument attached
  - force job onto node5
  - run only on our lab's server
  - pin to a specific host
  answer: Require it by Machine, with the name as condor_status shows it. For a family of names, use regexp("^gpu", Machine).
  explanation: Use != to avoid a machine, or rank to prefer one.
  steps:
  - do: 'In the submit file:'
    write: |
      requirements = Machine == "node07.example.org"
    file: submit
  trap: Only the last requirements line counts; join conditions with && or ||.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#requirements

- id: exclude-machines
  title: Keep jobs off certain machines
  audience: user
  asked:
  - blacklist a node
  - sbatch --exclude equivalent
  - one host is broken and eats my jobs
  - never run on this worker
  - avoid a list of bad computers
  - skip a faulty machine
  - my jobs crash only on node12
  - ban some hosts
  - how do I tell condor to leave a particular worker out
  - my jobs fail on certain machines, how do I avoid those
  - keep my jobs off a particular node
  - two computers always break my jobs, keep them away from those
  - anywhere except that node
  - how do I avoid a machine
  - everything that lands on node12 crashes, how do I steer around it
  - run anywhere but on these two hosts
  - one worker has a broken mount and eats my jobs
  - skip all hosts whose name begins with old
  - there is one computer where my jobs always die straight away
  - tell it never to use that host
  - leave out my colleague's desktop
  - blacklist a list of hosts
  - how do I say not this machine in the requirements
  - I do not want my job go to this machine
  - I noticed that all of the failures were on wn042. Until somebody repairs it, can I stay away from it?
  - all the failures were on one worker and I want to stay away from it
  - node17 is broken keep my jobs off it
  - avoid a host
  - don't run on gpu03
  - one machine kills all my jobs, can I ban it
  - jobs always fail on node e2471 how do I skip it
  - blacklist two bad hosts
  answer: Exclude them by Machine in requirements, and tell the admins which machines fail.
  steps:
  - do: 'In the submit file:'
    write: |
      requirements = Machine != "node12.example.org" && Machine != "node13.example.org"
    file: submit
  trap: Use the full name that condor_status -af Machine prints, without slot1@.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#requirements

- id: retry-elsewhere
  title: Retry on a different machine or site
  audience: user
  asked:
  - don't rerun on the node where it just failed
  - retries keep landing on the same broken host
  - black hole machine swallows my retries
  - avoid the previous site on the next attempt
  - try another worker after a failure
  - remember where the job ran before
  - move to a different computer when restarted
  - exclude last host automatically
  - when a job fails I want the next attempt to go somewhere it hasn't been yet
  - when a job is retried, make it go to a different machine from the one where it failed
  - the retry goes straight back to the same bad node
  - the retry always lands on the same broken host again
  - after a failure try some other node
  - don't match the machine where it last ran
  - a broken node is always free, so every new attempt goes right back to it
  - retries keep landing on the same bad node
  - try a different machine next time
  answer: Have the job record where it ran with job_machine_attrs, and exclude those places in requirements. For whole sites on a glidein pool, record GLIDEIN_Site instead of Machine.
  steps:
  - do: 'In the submit file:'
    write: |
      max_retries = 3
      job_machine_attrs = Machine
      job_machine_attrs_history_length = 3
      requirements = TARGET.Machine =!= MachineAttrMachine0 && TARGET.Machine =!= MachineAttrMachine1
    file: submit
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#job_machine_attrs

- id: prefer-machines
  title: Prefer some machines without requiring them
  audience: user
  asked:
  - favour the fastest nodes
  - soft constraint
  - I'd like the newer computers if they are available
  - order candidate machines
  - difference between rank and requirements
  - best machine first, any as fallback
  - preference for big memory hosts
  - my rank seems to be ignored
  - the new servers are twice as fast, so try those first, but don't wait for them
  - prefer machines with more memory or faster cpus but accept any
  - how do I use rank
  - use the fast ones if they're free, otherwise anything
  - it doesn't go to the machines that I ranked highest
  - take the fast nodes if they are free but any other is fine too
  - favour computers with the most memory
  - how does rank work in a submit file
  - go to our own nodes first and elsewhere only if they are full
  - I'd like the newest processors when possible
  - I'd take a slow node if I must but would rather have a quick one
  answer: rank scores the machines that fit, and the highest score is tried first. Unlike requirements, it never keeps a job waiting.
  explanation: To insist, use requirements.
  steps:
  - do: 'In the submit file:'
    write: |
      rank = TARGET.Memory
    file: submit
  trap: The pool's NEGOTIATOR_PRE_JOB_RANK is applied first, and often outweighs it.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#rank

- id: require-os
  title: Run on a particular operating system
  audience: user
  asked:
  - I need el9 nodes
  - select centos 7 or alma
  - only ubuntu machines
  - choose the linux version
  - job lands on an os that is too old
  - require rhel 8
  - which operating systems are in the pool
  - OpSysAndVer requirement
  - my binary was built on Alma 9 and breaks on the older nodes, can I stick to the same system
  - my program needs a particular Linux distribution or version, how do I ask for it
  - my binary only works on Alma 9
  - it fails on the older Linux machines
  - my binary was built on Alma 9 and fails on the CentOS 7 nodes
  - the pool has mixed Linux versions and I need just one
  - how do I ask for EL9 workers
  - only Ubuntu machines please
  - the job works on some nodes and on others complains about GLIBC
  - select the Linux release
  - stay on the upgraded nodes
  - Since half of the nodes were upgraded, my binary runs on only some of them.
  - my binary runs on only some nodes since they were upgraded
  - need alma9 nodes
  - only centos 7 machines
  - glibc too old on some nodes, want the newer os
  - want ubuntu workers
  - need el9 only my binary won't run on centos7
  - jobs need rocky 8
  answer: Require OpSysMajorVer or OpSysAndVer. A container frees you from the worker's OS altogether, and some sites have their own switch, such as MY.WantOS at CERN.
  explanation: container_image brings another system along.
  steps:
  - do: 'In the submit file:'
    write: |
      requirements = OpSysMajorVer == [[{os}||9]]
    file: submit
  - do: 'To see what there is:'
    run: condor_status -af OpSysAndVer | sort | uniq -c
  links: https://htcondor.readthedocs.io/en/latest/classad-attributes/machine-classad-attributes.html

- id: other-platform
  title: Run on another architecture, or between Linux and Windows
  audience: user
  asked:
  - submit from linux to windows machines
  - use the arm nodes
  - my mac submission never matches the linux workers
  - mixed pool with different platforms
  - why is Arch == X86_64 added to my job
  - run on aarch64
  - cross platform submission
  - windows submit host with linux execute nodes
  - I submit from a windows pc and the workers are linux, is that possible
  - submit from one operating system and run on another
  - run on ARM as well as x86
  - send a job to the ARM machines
  - my Linux job should also run on the Windows machines
  - I submit from Linux but the lab computers run Windows
  - use both x86 and ARM workers with different binaries
  - my job only matches machines with the submit host's architecture
  answer: condor_submit requires the submit machine's own Arch and OpSys unless your requirements mention them, so name the ones that you want.
  steps:
  - do: 'In the submit file:'
    write: |
      requirements = OpSys == "LINUX" && (Arch == "X86_64" || Arch == "aarch64")
      should_transfer_files = YES
    file: submit
  trap: The executable must be built for each platform that you allow.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#requirements

- id: require-cpu-features
  title: Require a CPU with AVX or a given generation
  audience: user
  asked:
  - my binary needs avx2
  - some nodes have cpus too old for my code
  - require avx512
  - select by processor model
  - x86_64-v3 machines only
  - benchmark on identical cpus
  - instruction set requirement
  - only intel or only amd
  - on some of the older workers my program dies with an illegal instruction, how do I avoid them
  - illegal instruction on some machines, require a processor with AVX
  - it crashes on old processors
  - my binary dies with illegal instruction on the older nodes
  - compiled with march=native, need processors with AVX2
  - only Intel or only AMD processors
  - compiled with AVX512, how do I get processors that support it
  - the program was optimised for new processors and crashes on old ones
  - need avx2
  - illegal instruction on old cpus how to avoid them
  - amd epyc nodes only
  - binary needs avx512f
  - want the newer processors
  - my code needs avx512
  - only machines that support avx512
  - only run on intel cpus
  answer: Machines advertise flags such as has_avx2 and has_avx512f, a Microarch level, and CpuFamily and CpuModelNumber. Require the one that you need.
  steps:
  - do: 'For AVX2:'
    write: |
      requirements = has_avx2 =?= true
    file: submit
  - do: 'To see what there is:'
    run: condor_status -af Microarch CpuFamily CpuModelNumber | sort | uniq -c
  links: https://htcondor.readthedocs.io/en/latest/classad-attributes/machine-classad-attributes.html

- id: require-feature
  title: Run only where some software or feature exists
  audience: user
  asked:
  - only nodes that have matlab installed
  - sbatch --constraint equivalent
  - machines with the shared mount
  - how do I write a requirements expression
  - select workers with cvmfs
  - combine several conditions on the machine
  - restrict to hosts with some attribute
  - filter nodes by a property
  - only part of the pool has the scratch mount that I need
  - run only on machines that have a certain software, mount or attribute
  - only some machines have the software or the mount that I need
  - send it only to nodes that have a given flag
  - how do I restrict which machines my job can use
  - how do I set requirements
  - only some nodes have the software installed, how do I target those
  - go only to machines that mount CVMFS
  - my job needs nodes that can see the staging area
  - how do I ask for nodes with a certain label that the admin set
  - only workers with apptainer or an SSD
  - my job needs a network share that only part of the nodes have
  answer: Put a condition on a machine attribute in requirements. What is advertised differs from site to site, so look first.
  explanation: An admin publishes such an attribute with STARTD_ATTRS.
  steps:
  - do: 'Run:'
    run: condor_status -long | grep -i '^has' | sort -u
  - do: 'In the submit file:'
    write: |
      requirements = HasMatlab =?= true && TotalCpus >= 8
    file: submit
  trap: Ask for cores, memory and disk with the request_ commands, not here.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#requirements

- id: whole-machine
  title: Get a whole machine
  audience: user
  asked:
  - exclusive node
  - sbatch --exclusive equivalent
  - nobody else on the same host while I benchmark
  - use all cores of whichever computer I get
  - reserve an entire worker
  - full node job
  - don't share the machine
  - only one of my jobs per node
  - I'm doing timing measurements and other people's jobs on the node spoil them
  - get a node all to myself with every core
  - I'm timing my code and need nobody else on the node
  - give me the entire box
  - for timing measurements nobody else should be on the node
  - exclusive access to a server
  - take all cores and all RAM of one computer
  - I don't want to share the node with other jobs
  - I'm benchmarking, and other people's jobs on the same box spoil my numbers.
  - want the node to myself
  - exclusive node for benchmarking
  - don't share the machine with other jobs
  answer: Request all of the machine's cores. The job then matches only a partitionable slot with nothing else running.
  steps:
  - do: 'In the submit file:'
    write: |
      request_cpus = TARGET.TotalSlotCpus ?: 1
      requirements = PartitionableSlot && Cpus == TotalSlotCpus
    file: submit
  trap: On a busy pool, machines rarely empty unless the admins drain them.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_cpus

- id: flexible-cores
  title: Take as many cores as are free
  audience: user
  asked:
  - between 4 and 16 cpus, whatever is available
  - variable number of cores
  - range of threads
  - elastic cpu request
  - minimum and maximum cores
  - use more cpus if the node has them
  - moldable job
  - adapt the request to the machine
  - my program scales to any number of threads, so give it whatever the node has spare
  - accept any number of cores within a range
  - take whatever cores happen to be free
  - anything between 4 and 32 cores would do
  - use however many cores the machine happens to have spare
  answer: Make request_cpus an expression of the slot's free Cpus, with a floor in requirements. The job reads what it got from OMP_NUM_THREADS.
  steps:
  - do: 'In the submit file:'
    write: |
      request_cpus = (TARGET.Cpus > 16 ? 16 : TARGET.Cpus) ?: 4
      requirements = TARGET.Cpus >= 4
      rank = TARGET.Cpus
    file: submit
  links: https://htcondor.readthedocs.io/en/latest/faq/users/request-variable-cpus.html

- id: largest-request
  title: Find the most that a job can ask for
  audience: user
  asked:
  - what is the biggest machine in the pool
  - maximum memory I can request
  - how many cores do the nodes have
  - is my request too big for every node
  - are there high memory nodes
  - is 500 GB of ram possible
  - hardware specs of the workers
  - upper limit on cpus per job
  - I'm not sure any node is big enough for what I'm asking, how can I check
  - what is the most memory or cores that a job can get here
  - find out what resources the machines offer so that my request fits
  - how big are the biggest nodes
  - I raised the memory and now nothing starts, what is available
  - how much memory can I request at most
  - how many cores can I ask for
  - can I get 500 GB of RAM anywhere in this pool
  - what is the upper limit on cores for a single job
  - is my request too large to ever match
  - how many cores can one job have at most
  - is there any node with a terabyte of memory
  - before I ask for 64 cores, does such a machine exist here
  - need 137 GB of RAM is that possible
  - any nodes with 1tb ram
  - max cores I can ask for
  - do you have high memory machines
  - would a 96 core job ever run here
  - what's the upper limit on memory per job
  - is 300gb too much to ask for
  - what's the biggest memory machine you have
  - is 900gb of memory possible on any node
  answer: A job must fit on one machine, so the largest slot is the limit. condor_q -better-analyze says how many machines fit a job's request_memory and request_cpus.
  steps:
  - do: '[[To list the machines that have {memory}:]]'
    run: condor_status -constraint 'DynamicSlot =!= true && TotalSlotMemory >= '[[{memory_mb}||0]] -af Machine TotalSlotMemory
  - do: 'To count machines by memory in MB, and cores:'
    run: condor_status -constraint 'DynamicSlot =!= true' -af TotalSlotMemory TotalSlotCpus | sort -n | uniq -c
  links: https://htcondor.readthedocs.io/en/latest/man-pages/condor_status.html

- id: request-custom-resource
  title: Ask for a custom resource
  audience: user
  asked:
  - request an fpga
  - use a machine resource that the admin defined
  - generic resource like gres
  - request_ something other than cpus
  - consume a per-node token
  - job needs a special device
  - which device was assigned to my job
  - ask for local bandwidth units
  - ask for a special resource that some machines advertise
  - how do I ask for an FPGA or another special device
  answer: Write request_ followed by the resource's name. If its units have ids, the job finds its own in the variable _CONDOR_Assigned followed by that name.
  steps:
  - do: 'In the submit file:'
    write: |
      request_fpgas = 1
    file: submit
  - do: 'To see which resources exist:'
    run: condor_status -af MachineResources | sort -u
  links: https://htcondor.readthedocs.io/en/latest/users-manual/submitting-a-job.html

- id: choose-site
  title: Choose or avoid sites on a grid pool
  audience: user
  asked:
  - run only at certain sites on the ospool
  - exclude one osg site
  - DESIRED_Sites
  - which site did my job run at
  - keep jobs at my own institution
  - whitelist grid sites
  - GLIDEIN_Site requirement
  - a whole site is failing my jobs
  - my jobs work everywhere on the grid except at one university
  - keep my OSG jobs away from a site, or send them only to certain sites
  - keep my grid jobs away from one university's site
  - run only at sites in Europe or close to my data
  - whitelist or blacklist OSG sites
  answer: On glidein pools each slot advertises GLIDEIN_Site, which requirements can test. Many also honour +DESIRED_Sites or +UNDESIRED_Sites; see your pool's pages.
  steps:
  - do: 'In the submit file:'
    write: |
      requirements = GLIDEIN_Site =!= "Example-Site"
    file: submit
  - do: 'To list the sites:'
    run: condor_status -af GLIDEIN_Site | sort | uniq -c
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#requirements

- id: cpu-efficiency
  title: Check how well a job used its cores
  audience: user
  asked:
  - cpu time versus wall time
  - cpu efficiency of my jobs
  - did it really use all 8 cores
  - is my job waiting on io
  - how many cores were busy on average
  - admins say my jobs waste cpus
  - RemoteUserCpu meaning
  - core utilisation after the run
  - I ask for 16 cores but I'm not sure that the program benefits from them
  - check whether my jobs really used the cores they requested
  - I asked for eight cores, did it use them
  - I asked for 16 cores, did the job really keep them busy
  - I got a warning about low CPU efficiency
  - CPU time against wall time of my jobs
  - are my jobs CPU bound or waiting for I/O
  - I doubt that my code makes use of all the cores that I reserve
  - asked for 8 cores, is it using them
  - admin says my jobs are inefficient
  answer: Divide CPU time by wall time to get the average number of busy cores, and compare that with RequestCpus. A much lower figure means idle cores or waiting for I/O.
  steps:
  - do: 'Run:'
    run: condor_history {cluster} -limit 20 -af:j RequestCpus '(RemoteUserCpu + RemoteSysCpu) / RemoteWallClockTime'
  links: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html

- id: memory-figures
  title: Tell the memory figures apart
  audience: user
  asked:
  - ImageSize versus MemoryUsage
  - what does the SIZE column mean
  - ResidentSetSize units
  - condor reports more memory than my program uses
  - does page cache count towards my usage
  - virtual or resident memory
  - why is the reported ram so high
  - image size of job updated, what is that
  - there are several different memory numbers for my job and they disagree wildly
  - which of the memory numbers reported for my job is the real one
  - the size it reports is far above what my program uses
  - does the file cache count as my job's memory
  - the job only reads or writes files yet its memory use is huge
  - why does SIZE show far more than my program uses
  - ImageSize, ResidentSetSize and MemoryUsage disagree, which one counts
  - is the limit on virtual or resident memory
  - does the page cache count towards my memory
  - condor reports much more memory than top shows for my program
  answer: MemoryUsage, in MB, is the peak that is compared with request_memory. It comes from ResidentSetSize, in KiB, for all of the job's processes. ImageSize is virtual size, and can mostly be ignored.
  explanation: With cgroups, files in /dev/shm count as memory, and some releases count the file cache too.
  steps:
  - do: 'Run:'
    run: condor_q {job} -af MemoryUsage ResidentSetSize ImageSize
  links: https://htcondor.readthedocs.io/en/latest/classad-attributes/job-classad-attributes.html

- id: got-more-than-requested
  title: Understand why a slot is bigger than the request
  audience: user
  asked:
  - I asked for 1000 MB and got 1024
  - allocated differs from requested
  - why is my request rounded up
  - job shows more cpus than I asked for
  - request versus allocated in the log table
  - provisioned memory is larger
  - the site changed my memory request
  - slot size does not equal my request
  - the summary at the end shows a larger allocation than what I put in the file
  - the job was allocated more memory than I requested
  - why does it show 2048 when I asked for 2000
  - I asked for 1000 MB and was allocated 1024
  answer: Execution points round requests up, memory to a multiple of 128 MB by default, and a static slot is given whole. A site's job transform can also change the request itself.
  steps:
  - do: 'Run:'
    run: condor_q {job} -af RequestMemory MemoryProvisioned RequestCpus CpusProvisioned
  links: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html

- id: few-per-machine
  title: Limit how many of your jobs share a machine
  audience: user
  asked:
  - no more than two of my jobs on one node
  - my jobs fight over the disk when they land together
  - spread my own jobs over different hosts
  - anti affinity
  - one job per machine as a user
  - jobs on the same worker clash over a port
  - avoid stacking on a single computer
  - max jobs per node in the submit file
  - when eight of my jobs land on the same node they saturate its network
  - limit how many of my jobs run on the same machine
  - my jobs slow each other down on the same node
  - my jobs are heavy on I/O and slow each other down on the same node
  - at most one of my jobs on each host
  - when several of mine land on one node they fill its disk
  answer: There is no submit command for it. Request a large enough part of a machine, in cores or memory, that only that many fit; or ask the admins for a custom resource on each machine.
  steps:
  - do: 'For at most two on a 32-core machine:'
    write: |
      request_cpus = 16
    file: submit
  trap: You are charged for the cores whether you use them or not.
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_cpus

- id: fraction-of-core
  title: Ask for less than one core
  audience: user
  asked:
  - request half a cpu
  - fractional cores
  - my jobs mostly sleep
  - request_cpus = 0.5
  - lightweight jobs should not take a whole core
  - can cpus be zero
  - several tiny tasks on one processor
  - millicores like kubernetes
  - these tasks hardly use the processor, can they be packed more tightly
  - can a job request less than one core
  - my jobs mostly sleep, can two share a CPU
  answer: Slots have whole cores, and at least one. Run several light tasks inside one job, or ask the admins to offer more cores than the machine has, with NUM_CPUS.
  steps:
  - do: 'In the job''s script:'
    write: |
      ./analyse 1 & ./analyse 2 & wait
    file: script
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#request_cpus

- id: process-limits
  title: Change ulimits for a job
  audience: user
  asked:
  - raise the open files limit in my job
  - stack size on the worker
  - ulimit -s unlimited
  - limits differ from my login shell
  - limits.conf is ignored by jobs
  - locked memory limit for infiniband
  - nofile for batch jobs
  - max user processes in a job
  - my job needs a higher ulimit
  - my Fortran code needs an unlimited stack
  - raise the number of open files in my job
  - ulimit -s unlimited in a job
  answer: Jobs inherit their limits from the HTCondor service, not from limits.conf. Your script can raise a soft limit up to the hard one, and stack_size sets the stack. Only an admin can raise hard limits, in the systemd unit.
  steps:
  - do: 'In the job''s script:'
    write: |
      ulimit -n "$(ulimit -Hn)"
    file: script
  links: https://htcondor.readthedocs.io/en/latest/man-pages/htcondor-jdl.html#stack_size

- id: request-not-requirement
  title: Replace a requirement on Memory or Disk with a request
  audience: user
  asked:
  - an old example puts Memory >= 2048 in the requirements
  - TARGET.Memory in my requirements is called obsolete
  - should I use requirements or request_memory
  - I required Cpus >= 8 and still got one core
  - what is the difference between requirements and requests
  - condor_submit warns that my TARGET.Disk clause is obsolete
  - is image_size still the way to ask for memory
  - I inherited a submit file with Memory and Disk in its requirements
  answer: Ask for amounts with request_memory, request_disk and request_cpus. These reserve them, and condor_submit adds the matching clauses. A clause of your own in requirements only chooses machines, and reserves nothing.
  steps:
  - do: 'In the submit file:'
    write: |
      request_memory = [[{memory}||2GB]][[
      request_cpus = {cores}]][[
      request_disk = {disk}]]
    file: submit
  links: https://htcondor.readthedocs.io/en/latest/users-manual/submitting-a-job.html
