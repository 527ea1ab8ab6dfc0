# Exit codes that have a conventional meaning. Any program is free to use them differently.
codes:
- value: 0
  meaning: The program exited and reported success.
  detail: A wrapper script gives the exit code of its last command, so it can hide an earlier failure.
  category: success

- value: 1
  meaning: The program exited and reported a general error.
  detail: The code comes from your program or script, not from HTCondor. An uncaught Python exception gives 1, for example.
  category: job-error
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 2
  meaning: The program exited with an error, which by convention means that it was called wrongly.
  detail: Shells give 2 for a syntax error, and Python for bad arguments or a script that it cannot open.
  category: job-error
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 124
  meaning: The timeout command gives this when the command that it ran used up its time.
  detail: That limit is in the job's own script or wrapper, and is not HTCondor's. A program may also choose 124 for itself.

- value: 125
  meaning: Docker and Podman give this when they could not start the container at all.
  detail: The timeout and env commands give it for a failure of their own, and a program may also choose it.
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 126
  meaning: The job's shell found a command but could not run it.
  detail: The file usually lacks execute permission, is a directory or was built for another kind of machine.
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Run chmod +x on the file that the error names.

- value: 127
  meaning: The job's shell could not find a command, or a program could not find a shared library.
  detail: The execution point may lack the software, and a job does not inherit your PATH by default.
  category: job-environment
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
  - do: Send the program with the job, give its full path, or run the job in a container.

- value: 128
  meaning: The program chose this code. git exits with it after any fatal error, such as a refused login or an unreachable repository.
  detail: It is no signal, since a shell gives 129 or more for those.
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

- value: 255
  meaning: The program exited with a general failure, often by returning -1.
  detail: ssh gives 255 when it cannot connect, and Apptainer or Singularity when the container cannot start.
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err

# CMS's own codes, as WMCore's WMExceptions.py defines them. No Unix process can return one.
- value: 8001
  meaning: In CMS's CRAB and WMAgent, cmsRun stopped on an exception from one of its modules.
  detail: The code is theirs, not HTCondor's. Read the text after "Begin Fatal Exception" in the job's log.
  category: job-error

- value: 8002
  meaning: In CMS's CRAB and WMAgent, cmsRun stopped on a C++ exception.
  detail: The code is theirs, not HTCondor's. Read the text after "Begin Fatal Exception" in the job's log.
  category: job-error

- value: 8004
  meaning: In CMS's CRAB and WMAgent, cmsRun could not allocate memory.
  detail: The code is theirs, not HTCondor's. Raise config.JobType.maxMemoryMB.
  category: memory

- value: 8006
  meaning: In CMS's CRAB and WMAgent, a module asked for a product that the input lacks.
  detail: The code is theirs, not HTCondor's. Check its InputTag against edmDumpEventContent.
  category: job-error

- value: 8020
  meaning: In CMS's CRAB and WMAgent, cmsRun could not open an input file.
  detail: The code is theirs, not HTCondor's. That is usually the site's storage, so resubmit, if need be with that site on the blacklist.
  category: job-error

- value: 8021
  meaning: In CMS's CRAB and WMAgent, cmsRun could not read an input file.
  detail: The code is theirs, not HTCondor's. The connection broke or the copy is corrupt, so resubmit, if need be at another site.
  category: job-error

- value: 8028
  meaning: In CMS's CRAB and WMAgent, cmsRun could not open an input file, locally or through XRootD.
  detail: The code is theirs, not HTCondor's. Check that the file has a copy on disk.
  category: job-error

- value: 10034
  meaning: In CMS's CRAB and WMAgent, the CMSSW release was not found at the site.
  detail: The code is theirs, not HTCondor's. Check SCRAM_ARCH, or blacklist the site.
  category: job-environment

- value: 50115
  meaning: In CMS's CRAB and WMAgent, cmsRun left no valid job report.
  detail: The code is theirs, not HTCondor's. It probably crashed, or a scriptExe did not write FrameworkJobReport.xml.
  category: job-error

- value: 50513
  meaning: In CMS's CRAB and WMAgent, the SCRAM set-up failed on the worker.
  detail: The code is theirs, not HTCondor's. Check SCRAM_ARCH, or blacklist the site.
  category: job-environment

- value: 50660
  meaning: In CMS's CRAB and WMAgent, the job was stopped for using too much memory.
  detail: The code is theirs, not HTCondor's. Raise config.JobType.maxMemoryMB, or use crab resubmit --maxmemory.
  category: memory

- value: 50662
  meaning: In CMS's CRAB and WMAgent, the job was stopped for using too much disk.
  detail: The code is theirs, not HTCondor's. Split the task into smaller jobs, or write less.
  category: disk

- value: 50664
  meaning: In CMS's CRAB and WMAgent, the job was stopped for running too long.
  detail: The code is theirs, not HTCondor's. Raise config.JobType.maxJobRuntimeMin, or split the task into smaller jobs.
  category: time-limit

- value: 50665
  meaning: In CMS's CRAB and WMAgent, the job was removed after staying idle too long.
  detail: The code is theirs, not HTCondor's. Widen the site whitelist, or ask for less memory or run time.
  category: no-match

- value: 60302
  meaning: In CMS's CRAB and WMAgent, a declared output file was not found.
  detail: The code is theirs, not HTCondor's. Make config.JobType.outputFiles agree with what the job writes.
  category: output-transfer

- value: 60307
  meaning: In CMS's CRAB and WMAgent, the output could not be staged out.
  detail: The code is theirs, not HTCondor's. Test the destination with crab checkwrite, and resubmit.
  category: output-transfer

- value: 60321
  meaning: In CMS's CRAB and WMAgent, stage-out failed because the site's storage was full, down or refusing connections.
  detail: The code is theirs, not HTCondor's. Resubmit when it is back.
  category: output-transfer

- value: 60322
  meaning: In CMS's CRAB and WMAgent, you may not write to the destination site.
  detail: The code is theirs, not HTCondor's. Test it with crab checkwrite.
  category: output-transfer

- value: 60323
  meaning: In CMS's CRAB and WMAgent, your quota at the destination site is used up.
  detail: The code is theirs, not HTCondor's. Free some space there, and resubmit.
  category: output-transfer

- value: 60324
  meaning: In CMS's CRAB and WMAgent, stage-out failed for some other reason.
  detail: The code is theirs, not HTCondor's. The copy's error is near the end of the job's log.
  category: output-transfer

- value: 90000
  meaning: In CMS's CRAB and WMAgent, CRAB's post-processing failed, usually the transfer to the final site.
  detail: The code is theirs, not HTCondor's. The postjob log has the reason.
  category: output-transfer

- value: 99303
  meaning: In CMS's CRAB and WMAgent, the job's report was lost.
  detail: The code is theirs, not HTCondor's. Read the end of its stdout and stderr, and its HTCondor event log.
