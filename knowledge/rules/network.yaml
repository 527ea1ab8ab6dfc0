causes:
- id: no-local-schedd
  category: network
  rank: general
  match:
  - Can't find address {of|for} {local |}schedd{ |}{name:text}
  - "{Unable to locate daemon|Unable to locate local daemon|Failed to locate local schedd|Can't locate schedd|Unable to find schedd}"
  explains: &effects [queue-unreachable, fetch-failed]
  summary: 'The tool cannot find the schedd[[ {name}]]: it is not running, or this machine is not an access point.'
  steps:
  - do: 'See whether HTCondor runs here, and whether SCHEDD is in its DAEMON_LIST:'
    run: pgrep -a condor_; condor_config_val DAEMON_LIST
  - do: From a program or container, check that it reads the same configuration (CONDOR_CONFIG), or name the schedd and its collector.
  - do: If it should be running, start the condor service, and read MasterLog and SchedLog if it stops again.
    admin: true
  example:
  - "ERROR: Can't find address of local schedd"
  - "Error: Can't find address for schedd ap1.example.org"
- id: collector-name-unknown
  category: network
  match:
  - "{Can't resolve collector|unknown host|Unable to resolve} {name}"
  - Failed to {look up|resolve} {address of |hostname |}{name}
  without: transfer
  generic: true
  explains: [collector-unreachable, update-failed, daemon-not-found, fetch-failed, cannot-connect]
  summary: The host name {name} does not resolve.
  steps:
  - do: 'Check its spelling in the configuration, and that DNS or /etc/hosts knows it:'
    run: condor_config_val -v CONDOR_HOST COLLECTOR_HOST; getent hosts {name}
  example: 'Error: unknown host cm.exmaple.org'
- id: collector-unreachable
  category: network
  rank: general
  match:
  - Couldn't contact the condor_collector on {collector}
  - "Couldn't fetch ads:"
  - "{Failed to connect to|Unable to contact|Failed communication with|Can't find address for} {the |}collector"
  shows: [cannot-connect]
  explains: [cannot-connect, handshake-broken]
  summary: 'The collector[[ on {collector}]] cannot be reached: it is not running, a firewall blocks it, or COLLECTOR_HOST is wrong.'
  steps: &check-collector
  - do: 'Check which collector this machine uses:'
    run: condor_config_val -v CONDOR_HOST COLLECTOR_HOST
  - do: On the central manager, check that condor_collector runs (MasterLog, CollectorLog) and that the firewall lets TCP port 9618 in.
    admin: true
  links: &networking https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html
  example:
  - "Error: Couldn't contact the condor_collector on cm.example.org."
  - "Couldn't fetch ads: communication error"
- id: behind-shared-port
  category: network
  confidence: likely
  rank: general
  match:
  - SharedPortServer:{...}failed to connect to {socket}
  - 'SECMAN:2011:'
  explains: *effects
  summary: The shared port answers, but the daemon behind it[[ ({socket})]] is not running or is too busy to accept.
  explanation: For condor_status and for updates that daemon is the collector; for condor_q it is the schedd. It is no sign of a version mismatch or of a security problem.
  steps:
  - do: 'On that machine, see which daemons run, and read MasterLog:'
    run: pgrep -a condor_; condor_config_val DAEMON_LIST
    admin: true
  example:
  - 'SharedPortServer: server was busy, failed to connect to schedd_1_a as requested by <192.0.2.7:4100>: primary (a): Connection refused (111)'
  - SECMAN:2011:Connection closed during command authorization. Probably due to an unknown command.
- id: ccb-failed
  category: network
  rank: general
  match:
  - 'CCBListener: {...}{failed|no activity from CCB server}'
  - 'CCBClient: {no more CCB servers|received failure|Timed out|Failed}'
  - '{CCB server rejecting request|Failed to reverse connect}'
  summary: A connection through the CCB broker failed. A daemon behind a firewall or NAT cannot be reached without it.
  explanation: Either the daemon has lost its own connection to the broker, or it has gone away, or it cannot connect back to the caller.
  steps:
  - do: 'Check that the daemon can reach both its CCB_ADDRESS and the access point on port 9618:'
    run: condor_config_val -v CCB_ADDRESS PRIVATE_NETWORK_NAME
    admin: true
  links: *networking
  example:
  - 'CCBListener: connection to CCB server cm.example.org failed; will try to reconnect in 60 seconds.'
  - 'CCBClient: no more CCB servers to try for requesting reversed connection to startd; giving up.'
- id: connection-refused
  category: network
  rank: outcome
  when: cannot-connect
  with: refused
  unless: disconnected
  shows: [update-failed]
  explains: [update-failed, queue-unreachable, fetch-failed, claim-unreachable]
  summary: 'Nothing is listening at {peer}: the connection was refused.'
  explanation: The machine is up, but HTCondor is not running there, or the address or port is wrong.
  steps:
  - do: 'On that machine, check that the daemons run, and read MasterLog:'
    run: pgrep -a condor_
    admin: true
  - do: 'On this one, check the address:'
    run: condor_config_val -v CONDOR_HOST COLLECTOR_HOST
  example: 'attempt to connect to <192.0.2.1:9618> failed: Connection refused (connect errno = 111).'
- id: connection-blocked
  category: network
  rank: outcome
  when: cannot-connect
  with: blocked
  unless: disconnected
  shows: [update-failed]
  explains: [update-failed, queue-unreachable, fetch-failed, claim-unreachable]
  summary: '{peer} does not answer: a firewall blocks the connection, the machine is down, or that address cannot be reached from here.'
  steps:
  - do: Let TCP port 9618 in on that machine. If it advertises the wrong address, set NETWORK_INTERFACE there; if it is behind NAT, use CCB_ADDRESS.
    admin: true
  links: *networking
  example: 'attempt to connect to <192.0.2.1:9618> failed: No route to host (connect errno = 113).'
- id: cannot-connect
  category: network
  rank: outcome
  match:
  - CEDAR:6001:Failed to connect to {peer}
  - SECMAN:2003:TCP connection to {peer:text} failed
  - attempt to connect to {peer} failed
  - Connect failed for {_:int} seconds
  unless: disconnected
  explains: *effects
  summary: 'The daemon at [[{peer}||that address]] cannot be reached: it is not running, the address is wrong, or a firewall is in the way.'
  steps: *check-collector
  links: *networking
  example:
  - CEDAR:6001:Failed to connect to <192.0.2.1:9618>
  - SECMAN:2003:TCP connection to collector cm.example.org failed.
- id: daemon-not-found
  category: network
  confidence: likely
  rank: outcome
  match:
  - Can't find address {for|of} {name:text}
  - "ERROR: couldn't locate {name}!"
  - "{Can't|Could not|Failed to|Unable to} locate {name:startd|schedd|master|negotiator|collector}"
  summary: 'No address is known for {name}: that daemon is not running or has not reported to the collector, the name is wrong, or a firewall keeps this machine from the collector.'
  steps:
  - do: 'See which daemons the collector knows:'
    run: condor_status -any
  example: Can't find address for startd ep.example.org
- id: claim-unreachable
  category: network
  confidence: likely
  rank: outcome
  match: Failed to send REQUEST_CLAIM to startd {slot}
  log: SchedLog
  summary: The schedd was matched with {slot} but could not reach it, so jobs stay idle.
  steps:
  - do: A machine can advertise itself while its firewall still drops incoming connections. Open TCP port 9618 on it, or use CCB_ADDRESS if it is behind NAT, and read its StartLog.
    admin: true
  example: 'Failed to send REQUEST_CLAIM to startd slot1@ep.example.org <192.0.2.7:9618> for alice: SECMAN:2007:Failed to end classad message.'
- id: update-failed
  category: network
  confidence: likely
  rank: hint
  match:
  - Failed to {start|send} {non-blocking |TCP |UDP |}update {command |}to {collector}
  - Collector update failed
  summary: This daemon cannot advertise itself to the collector, so it is missing from condor_status.
  steps: *check-collector
  example: Failed to start non-blocking update to <192.0.2.1:9618>.
- id: fetch-failed
  category: network
  confidence: likely
  rank: hint
  match:
  - Failed to fetch ads from{:| schedd}
  - '{Failed to connect to schedd|Failed to receive remote ad|Timeout when waiting for remote host}'
  summary: The tool could not query the schedd, which is down, overloaded or unreachable, or timed out.
  steps: &check-schedd
  - do: 'Try again in a minute. If it lasts, read SchedLog and MasterLog on the access point:'
    run: tail -n 30 "$(condor_config_val LOG)/SchedLog"
  example: '-- Failed to fetch ads from: <192.0.2.1:9618> : ap1.example.org'
- id: queue-unreachable
  category: undetermined
  confidence: possible
  rank: symptom
  match: Failed to connect to {local |}queue manager
  summary: The tool could not open the job queue. The lines after that error say whether the schedd is unreachable or refused you.
  steps: *check-schedd
  example: 'ERROR: Failed to connect to local queue manager'
- id: negotiation-skipped
  category: network
  confidence: likely
  rank: hint
  match: 'Error: Ignoring {submitter|schedd} for this cycle'
  log: NegotiatorLog
  summary: The negotiator could not finish talking to a schedd, so its jobs were not matched in that cycle.
  steps:
  - do: Read the lines above that one, and SchedLog for the same time. The schedd must be reachable, and must list the negotiator in ALLOW_NEGOTIATOR.
    admin: true
  example: 'Error: Ignoring submitter for this cycle'
- id: dns-inconsistent
  category: network
  confidence: likely
  rank: hint
  match: forward resolution of {name} doesn't match {peer}!
  summary: 'DNS is inconsistent: {peer} is named {name}, but that name leads to another address. ALLOW rules by host name will fail for it.'
  steps:
  - do: 'Make the forward and reverse records, and /etc/hosts, agree:'
    run: getent hosts {name} {peer}
    admin: true
  example: "WARNING: forward resolution of ep.example.org doesn't match 192.0.2.7!"
- id: on-loopback
  category: network
  confidence: possible
  rank: guess
  match:
  - command socket at <127.0.{0|1}.1:0
  - is running on a loopback address
  - is running on the loopback address
  summary: This daemon is using the loopback address, 127.0.0.1, where no other machine can reach it.
  explanation: Either its host name points to loopback in /etc/hosts, or it started at boot before the network had an address. On a one-machine pool this is fine.
  steps:
  - do: Restart HTCondor, make the service wait for network-online.target, or set NETWORK_INTERFACE to the real address.
    admin: true
  example: 'WARNING: Condor is running on a loopback address'
- id: stale-ad
  category: network
  confidence: possible
  rank: hint
  match:
  - 'Removing stale ad:'
  - Could not get startd's private ad
  log: CollectorLog
  summary: The collector stopped getting whole updates from a daemon, which is down or cut off. For pilots that come and go, this is routine.
  steps:
  - do: Read that machine's MasterLog and StartLog for the same time.
    admin: true
  example:
  - '**** Removing stale ad: "< slot1@ep.example.org , 192.0.2.7 >"'
  - (Could not get startd's private ad)
- id: handshake-broken
  category: network
  confidence: possible
  rank: hint
  match:
  - '{SECMAN:2007:|SECMAN:2004:|CEDAR:6002:|CEDAR:6003:|CEDAR:6004:|CEDAR:6008:}'
  - condor_read(){:| failed:} {timeout reading|Socket closed abnormally|recv(}
  unless: [disconnected, preempted, ended]
  summary: 'The other side closed the connection or did not answer in time. Its own log says why: it may be overloaded or busy, restarting, behind a firewall, or refusing this client.'
  steps:
  - do: Send me the other daemon's log around [[{time}||that time]].
  example:
  - SECMAN:2007:Failed to end classad message.
  - 'condor_read(): timeout reading 5 bytes from <192.0.2.1:9618>.'
  - 'condor_read() failed: recv(fd=5) returned -1, errno = 104 Connection reset by peer, reading 5 bytes from <192.0.2.1:9618>.'
  - 'condor_read(): Socket closed abnormally when trying to read 5 bytes from startd slot1@ep, errno=104 Connection reset by peer'
- id: no-negotiator
  category: network
  rank: general
  match: "{Could not connect to|Can't find address for|Can't locate|Cannot locate|Unable to locate|failed to connect to} {the |}negotiator"
  explains: [daemon-not-found, never-considered]
  summary: No negotiator can be found, and without one no job is matched.
  steps:
  - do: 'On the central manager, DAEMON_LIST must have NEGOTIATOR, as "use ROLE : CentralManager" sets. If it does, read MasterLog and NegotiatorLog:'
    run: condor_config_val -v DAEMON_LIST
    admin: true
  example: 'Error: Could not connect to negotiator ((null))'
- id: slow-dns
  category: network
  confidence: likely
  rank: outcome
  match: Saw slow DNS query
  summary: Name look-ups are slow on this machine, and a daemon does nothing else while it waits for one.
  steps:
  - do: Check the servers in /etc/resolv.conf, run a caching resolver, or list the pool in /etc/hosts.
    admin: true
  example: '01/02/27 10:00:00 WARNING: Saw slow DNS query, which may impact entire system: getaddrinfo(ep.example.org) took 20.0 seconds.'
- id: wrong-daemon-at-address
  category: config
  confidence: possible
  rank: hint
  match: '{received unregistered command request|UNREGISTERED COMMAND}'
  summary: 'A daemon got a command that it does not know: the sender has the address of another daemon, or is of a much newer version.'
  steps:
  - do: 'Check the host, port and sock= name that the sender uses:'
    run: condor_config_val -v COLLECTOR_HOST
    admin: true
  example: '01/02/27 10:00:00 DaemonCore: received unregistered command request 5 !'
- id: collector-hung-up
  category: network
  confidence: possible
  rank: routine
  match: Socket closed when trying to write {_} bytes to collector {collector},
  summary: The collector on {collector} closed the connection while this daemon was sending its ad, and only CollectorLog says why.
  explanation: Once, after the collector restarts, that is harmless. If the machine is missing from condor_status, the collector is refusing it, by an ALLOW list or COLLECTOR_REQUIREMENTS.
  steps:
  - do: Send me CollectorLog around [[{time}||that time]].
    admin: true
  example: '01/02/27 10:00:00 condor_write(): Socket closed when trying to write 4112 bytes to collector cm.example.org, fd is 6'
