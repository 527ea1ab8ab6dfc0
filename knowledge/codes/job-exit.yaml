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

- value: 255
  meaning: The program exited with a general failure, often by returning -1.
  detail: ssh gives 255 when it cannot connect, and Apptainer or Singularity when the container cannot start.
  steps:
  - do: 'Read the job''s error file. To find it:'
    run: condor_history {job} -limit 1 -af Iwd Err
