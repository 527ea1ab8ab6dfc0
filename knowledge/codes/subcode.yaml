# Subcodes that have a name. Most other subcodes are an errno, or a number that the user or the site chose.
codes:
- value: -1001
  name: FileTransferPluginNotFound
  under: [12, 13]
  meaning: The machine has no file transfer plugin for that kind of URL.
  detail: Check the part of the URL before the colon. By default the job goes back to idle rather than on hold.
  versions: since 25.8.2

- value: -1002
  name: FileTransferPluginNotOperational
  under: [12, 13]
  meaning: The file transfer plugin is installed but does not work.
  detail: By default the job goes back to idle rather than on hold.
  versions: since 25.8.2

- value: -1003
  name: FileTransferPluginExecFailed
  under: [12, 13]
  meaning: The file transfer plugin could not be started.
  detail: By default the job goes back to idle rather than on hold.
  versions: since 25.8.2

- value: -1004
  name: FileTransferPluginNoResultReported
  under: [12, 13]
  meaning: The file transfer plugin did not report how the transfer of a file went.
  detail: By default the job goes back to idle rather than on hold.
  versions: since 25.8.2

- value: 101
  name: HOLD_SUBCODE_CPU_EXCEEDED
  under: [21]
  meaning: The job used more CPU cores than it asked for.
  detail: That is its meaning in HTCondor's ready-made policies; a site may use the number differently.

- value: 102
  name: Memory
  under: [21, 34]
  meaning: The job used more memory than it was allowed.
  detail: It has nothing to do with shadow status 102. With hold code 21, a site may use the number differently.
  versions: since 24.0.12
  category: memory
  steps:
  - do: 'Compare use with request (memory in MiB, disk in KiB):'
    run: condor_q {job} -af:h MemoryUsage RequestMemory DiskUsage RequestDisk

- value: 103
  name: HOLD_SUBCODE_RUNTIME_EXCEEDS
  under: [21]
  meaning: The job ran for longer than the machine allows.
  detail: That is its meaning in HTCondor's ready-made policies; a site may use the number differently.
  category: time-limit

- value: 104
  name: Disk
  under: [21, 34]
  meaning: The job used more disk than it was allowed.
  detail: With hold code 21, a site may use the number differently.
  versions: since 24.0.12
  category: disk
  steps:
  - do: 'Compare use with request (memory in MiB, disk in KiB):'
    run: condor_q {job} -af:h MemoryUsage RequestMemory DiskUsage RequestDisk

- value: 1
  name: CommonTransferBadReply
  under: [1003]
  meaning: The starter gave a garbled reply when asked to stage shared input files.
  detail: The job waits briefly and is tried again.
  versions: since 25.10.1

- value: 2
  name: CommonTransferFailed
  under: [1003]
  meaning: The transfer of input files that several jobs share failed.
  detail: The job waits briefly and is tried again.
  versions: since 25.10.1
  category: input-transfer

- value: 3
  name: CommonMappingFailed
  under: [1003]
  meaning: Shared input files could not be linked into the job's scratch directory.
  detail: The job waits briefly and is tried again.
  versions: since 25.10.1
  category: input-transfer

- value: 4
  name: SlotColoringFailed
  under: [1003]
  meaning: The slot could not be marked as having the shared input files.
  detail: The job waits briefly and is tried again.
  versions: since 25.10.1

- value: 5
  name: SlotColoringBadReply
  under: [1003]
  meaning: The machine gave a garbled reply when asked to mark the slot as having the shared input files.
  detail: The job waits briefly and is tried again.
  versions: since 25.10.1

- value: 6
  name: OfferResourcesFailed
  under: [1003]
  meaning: The slot's resources could not be given back after the shared input files were staged.
  detail: The job waits briefly and is tried again.
  versions: since 25.10.1

- value: 7
  name: CatalogNameError
  under: [1003]
  meaning: HTCondor could not work out a name for a set of shared input files.
  detail: Trying again is unlikely to help.
  versions: since 25.10.1

- value: 1
  name: HOLD_SUBCODE_FINAL_TRANSFER_ON_REMOVE
  under: [1023]
  meaning: The job's output is being fetched one last time, because it was removed with condor_rm -transfer.
  versions: since 25.8.2
