# Exit statuses of HTCondor daemons, as the MasterLog reports them.
codes:
- value: 0
  meaning: The daemon shut down in an orderly way.
  detail: The master starts it again unless it had told it to stop.

- value: 1
  meaning: The daemon failed, most often while it was starting.
  detail: Look for a mistake in the configuration, bad arguments or a log directory that it cannot use. Its log may not have been open yet, so the message often goes to the system journal.
  steps:
  - do: 'To read the journal:'
    run: journalctl -u condor -n 50
    admin: true

- value: 4
  name: EXIT_EXCEPTION
  meaning: The daemon hit a fatal error and stopped.
  detail: The cause is the last ERROR line in that daemon's own log. The master restarts it, and waits longer after each failure, up to an hour.
  steps:
  - do: 'To find the error:'
    run: grep 'ERROR "' "$(condor_config_val LOG)"/*Log | tail
    admin: true

- value: 44
  name: DPRINTF_ERROR
  meaning: The daemon could not open, write or rotate its own log file.
  detail: The usual causes are a full disk, wrong ownership or too many open files. Look for a file named dprintf_failure.* in the log directory.
  category: daemon-failure
  steps:
  - do: 'Check that the log directory has free space:'
    run: df -h "$(condor_config_val LOG)"
    admin: true
  - do: 'Check that the condor account may write there:'
    run: ls -ld "$(condor_config_val LOG)"
    admin: true

- value: 99
  name: DAEMON_NO_RESTART
  meaning: The daemon chose to quit and asked the master not to start it again.
  detail: This happens when DAEMON_SHUTDOWN becomes true, and is normal for glideins.
  steps:
  - do: 'To see the setting:'
    run: condor_config_val -dump DAEMON_SHUTDOWN
    admin: true
