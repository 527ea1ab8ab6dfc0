# What the people in threads.yaml paste, by the name that stands in braces there.
memory: |-
  012 (4411.003.000) 2027-01-04 10:00:00 Job was held.
  	Error from slot1_1@e1.example.edu: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: 2010 megabytes.  Consider resubmitting with a higher request_memory.
  	Code 34 Subcode 102
  ...
memory-again: |-
  012 (4411.003.000) 2027-01-04 11:20:00 Job was held.
  	Error from slot1_4@e2.example.edu: Job has gone over cgroup memory limit of 4096 megabytes. Last measured usage: 4090 megabytes.  Consider resubmitting with a higher request_memory.
  	Code 34 Subcode 102
  ...
input: |-
  012 (902.000.000) 2027-01-04 09:12:44 Job was held.
  	Transfer input files failure at access point ap1 while sending files to execution point slot1_2@e3.example.edu. Details: reading from file /home/kim/run/data.csv: (errno 2) No such file or directory
  	Code 13 Subcode 2
  ...
output: |-
  012 (7730.012.000) 2027-01-03 22:40:10 Job was held.
  	Transfer output files failure at execution point slot1_7@e9.example.edu while sending files to access point ap1. Details: reading from file /var/lib/condor/execute/dir_3321/result.h5: (errno 2) No such file or directory
  	Code 12 Subcode 2
  ...
format: |-
  012 (311.000.000) 2027-01-04 08:01:02 Job was held.
  	Error from slot1_1@e4.example.edu: Failed to execute '/var/lib/condor/execute/dir_881/run.sh': (errno=8: 'Exec format error')
  	Code 6 Subcode 8
  ...
killed: |-
  005 (5120.000.000) 2027-01-04 07:30:00 Job terminated.
  	(1) Normal termination (return value 137)
  ...
not-found: |-
  005 (6001.004.000) 2027-01-04 07:31:00 Job terminated.
  	(1) Normal termination (return value 127)
  ...
segfault: |-
  005 (88.000.000) 2027-01-04 12:00:09 Job terminated.
  	(0) Abnormal termination (signal 11)
  	(0) No core file
  ...
module: |-
  Traceback (most recent call last):
    File "/var/lib/condor/execute/dir_4410/train.py", line 3, in <module>
      import torch
  ModuleNotFoundError: No module named 'torch'
removed: |-
  01/04/27 19:43:34 (698148.0) (2185496): Requesting graceful removal of job.
  01/04/27 19:44:03 (698148.0) (2185496): **** condor_shadow (condor_SHADOW) pid 2185496 EXITING WITH STATUS 102
duration: |-
  012 (1500.000.000) 2027-01-04 03:00:00 Job was held.
  	The job exceeded allowed execute duration of 20:00:00
  	Code 47 Subcode 0
  ...
auth: |-
  $ condor_submit job.sub
  Submitting job(s)
  ERROR: Failed to connect to local queue manager
  AUTHENTICATE:1003:Failed to authenticate with any method
  AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
collector: |-
  $ condor_status
  Error: communication error
  CEDAR:6001:Failed to connect to <192.0.2.5:9618>
docker: |-
  012 (2044.000.000) 2027-01-04 13:00:00 Job was held.
  	Error from slot1_1@e5.example.edu: Cannot pull image kim/pipelin:latest: Error response from daemon: pull access denied for kim/pipelin, repository does not exist or may require 'docker login'
  	Code 35 Subcode 0
  ...
lease: |-
  022 (930.000.000) 2027-01-04 01:10:00 Job disconnected, attempting to reconnect
      Socket between submit and execute hosts closed unexpectedly
      Trying to reconnect to slot1_3@e7.example.edu <192.0.2.17:9618>
  ...
  024 (930.000.000) 2027-01-04 01:50:00 Job reconnection failed
      Job disconnected too long: JobLeaseDuration (2400 seconds) expired
      Can not reconnect to slot1_3@e7.example.edu, rescheduling job
  ...
quota: |-
  012 (4600.001.000) 2027-01-04 15:00:00 Job was held.
  	Transfer output files failure at access point ap1 while receiving files from execution point slot1_1@e2.example.edu. Details: writing to file /home/ravi/out/big.tar: (errno 122) Disk quota exceeded
  	Code 12 Subcode 122
  ...
fetched: |-
  RequestMemory = 2048
  MemoryUsage = 2010
  NumJobStarts = 1
  HoldReason = Error from slot1_1@e1.example.edu: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: 2010 megabytes.  Consider resubmitting with a higher request_memory.
paths: |-
  Iwd = /home/kim/run
  Cmd = /home/kim/run/go.sh
  TransferInput = data.csv,model.bin
  TransferOutput = undefined
denied: |-
  012 (77.000.000) 2027-01-04 08:01:02 Job was held.
  	Error from slot1_1@e4.example.edu: Failed to execute '/home/lee/bin/sim': (errno=13: 'Permission denied')
  	Code 6 Subcode 13
  ...
evicted: |-
  004 (3300.007.000) 2027-01-04 02:11:00 Job was evicted.
  	(0) CPU times
  		Usr 0 03:10:00, Sys 0 00:00:40  -  Run Remote Usage
  ...
by-admin: |-
  012 (5555.000.000) 2027-01-04 16:00:00 Job was held.
  	via condor_hold (by user root)
  	Code 1 Subcode 0
  ...
unparsed: |-
  $ condor_submit big.sub
  Submitting job(s)
  ERROR: Executable file analyse.sh does not exist
dag: |-
  01/04/27 10:02:11 Node B job proc (812.0.0) failed with status 1.
  01/04/27 10:02:16 ERROR: the following job(s) failed:
  01/04/27 10:02:16 Aborting DAG...
  01/04/27 10:02:16 Writing Rescue DAG to work.dag.rescue001...
