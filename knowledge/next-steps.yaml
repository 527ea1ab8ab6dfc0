# When an answer did not help, and no other cause is in sight: the one thing to fetch next.
next_steps:
- categories: [memory]
  do: "A changed submit file reaches only jobs that are submitted afterwards, and the job may also need still more, or be held for something else now. Send me what this prints for the job that failed this time:"
  run: condor_q {job} -af:l RequestMemory MemoryUsage NumJobStarts HoldReason
- categories: [disk]
  do: "Then I need to see which disk is short: the job's scratch space, or the folder that its output goes to. Send me what `quota -s` prints, and this, for the job that failed this time:"
  run: condor_q {job} -af:l RequestDisk DiskUsage Iwd HoldReason
- categories: [input-transfer, output-transfer, executable, file-access]
  do: 'Then a path is probably not what it seems, or a second file is at fault. Send me the paths as HTCondor has them, for the job that failed this time:'
  run: condor_q {job} -af:l Iwd Cmd TransferInput TransferOutput HoldReason
- categories: [time-limit, job-policy, user-action]
  do: 'Then another rule or person may be stopping it. Send me what this prints for the job that stopped this time:'
  run: condor_history {job} -limit 1 -af:l RemoteWallClockTime RemoveReason LastHoldReason
- categories: [job-error, job-crash, job-environment, success]
  do: "Then I need the program's own words from the latest run. Send me the last 40 lines of its error file. To find it:"
  run: condor_history {job} -limit 1 -af:l Iwd Err ExitCode LastRemoteHost
- categories: [eviction, disconnect, claim]
  do: "Then I need the other side's account. Send me the job's latest lines from ShadowLog and, from the machine that they name, StartLog for that minute:"
  run: grep -Fw {job} "$(condor_config_val LOG)/ShadowLog" | tail -n 30
- categories: [no-match]
  do: 'Then something else keeps it from matching too. Send me what this prints now:'
  run: condor_q {job} -better-analyze
- categories: [auth]
  do: "Then I need to see which step fails now. Send me what this prints, with the daemon's log for the same minute:"
  run: _condor_TOOL_DEBUG=D_SECURITY condor_ping -debug -verbose -type schedd WRITE
- categories: [credential]
  do: "Then I need to know whether the new credential reached the job. Send me what this prints, with the credential's expiry but never the credential itself:"
  run: condor_q {job} -af:l x509UserProxyExpiration OAuthServicesNeeded HoldReason
- categories: [network]
  do: 'Then I need to see which daemons are up. Send me what this prints on the machine of the daemon that cannot be reached, with the end of its MasterLog:'
  run: condor_who -daemons
  admin: true
- categories: [daemon-failure, config]
  do: "Then the daemon may not have the change, or has met a second fault. Send me the last 40 lines of its log since it was restarted, and what this prints:"
  run: condor_config_val -summary
  admin: true
- categories: [submit-error]
  do: 'Then send me the submit file as it is now, with all that this prints:'
  run: condor_submit -dry-run /dev/null <submit file>
- categories: [container]
  do: "Then I need the runtime's own words. Send me the job's error file, and what this prints for the job that failed this time:"
  run: condor_q {job} -af:l ContainerImage DockerImage LastRemoteHost HoldReason
- categories: [dag]
  do: Then send me the last 60 lines of the DAG's .dagman.out file from the latest try.
- categories: [grid]
  do: "Then I need the remote side's words. Send me the job's lines from GridmanagerLog, and what this prints:"
  run: condor_q {job} -af:l GridResource GridJobStatus HoldReason
- categories: [lookup, undetermined]
  do: Then tell me exactly what you ran, and paste all that it printed.
