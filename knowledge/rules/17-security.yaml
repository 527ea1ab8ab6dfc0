messages:
- fact: denied-command
  match:
  - 'PERMISSION DENIED to {user:text} from host {peer} for command {command:int} ({_}), access level {level}:'
  - PERMISSION DENIED to {user:text} from host {peer} for command {command:int}
  also: security-failure
  example: 'DaemonCore: PERMISSION DENIED to unknown user from host <192.0.2.7:4100> for command 0 (UPDATE_STARTD_AD)'
- fact: unauthenticated
  match:
  - '{to|user} {unauthenticated|anonymous|unknown user|CONDOR_ANONYMOUS_USER}'
  - '@unmapped'
  - using no authentication method
  also: part
  example: PERMISSION DENIED to unauthenticated@unmapped from host 192.0.2.7
- fact: on-deny-list
  match: authorization policy {denies|contains a matching DENY}
  also: part
  example: 'reason: WRITE authorization policy denies user alice@example.org'
- fact: method-failed
  match: Failed to authenticate using {method:IDTOKENS|TOKEN|SCITOKENS|KERBEROS|SSL|GSI|PASSWORD|MUNGE|NTSSPI|FS}
  also: part
  example: AUTHENTICATE:1004:Failed to authenticate using FS
- fact: error-number
  match: '{AUTHENTICATE|SECMAN|CEDAR}:{error:int}:'
  also: part
  example: SECMAN:2010:Received "DENIED"

causes:
- id: on-deny-list
  category: auth
  when: denied-command
  with: on-deny-list
  explains: &effects [server-said-denied, update-failed, cannot-connect, handshake-broken, queue-unreachable, claim-unreachable, negotiation-skipped, fetch-failed, match-timed-out, never-started, claim-refused]
  summary: '{user} from {peer} was refused because it matches [[DENY_{level}||a DENY list]], which overrides any ALLOW.'
  steps:
  - do: 'On the machine that wrote this log, take it off the list if that is not meant, then run condor_reconfig:'
    run: condor_config_val -dump DENY_
    admin: true
  links: &security https://htcondor.readthedocs.io/en/latest/admin-manual/security.html
  example: 'PERMISSION DENIED to alice@example.org from host 192.0.2.7 for command 1112 (QMGMT_WRITE_CMD), access level WRITE: reason: WRITE authorization policy denies user alice@example.org'
- id: denied-without-identity
  category: auth
  when: denied-command
  with: unauthenticated
  explains: *effects
  summary: 'A client at {peer} was refused[[ {level} access]] as {user}: it did not authenticate as anyone that is known, and [[ALLOW_{level}||the ALLOW list]] does not admit it as it is.'
  explanation: '[[Command {command} is {command_name}. {command_meaning} ]]Mend authentication first, for example with an IDTOKEN on the client or a map file entry. If the pool relies on host names instead, that host is missing from the list.'
  steps:
  - do: 'On the machine that wrote this log:'
    run: condor_config_val -v [[ALLOW_{level}||ALLOW_WRITE]] SEC_DEFAULT_AUTHENTICATION SEC_DEFAULT_AUTHENTICATION_METHODS
    admin: true
  - do: 'On the client, as the user or daemon that is refused:'
    run: condor_token_list
  links: *security
  example: 'PERMISSION DENIED to unauthenticated@unmapped from host 192.0.2.7 for command 0 (UPDATE_STARTD_AD), access level ADVERTISE_STARTD: reason: cached result for ADVERTISE_STARTD; see first case for the full reason'
- id: not-authorised
  category: auth
  when: denied-command
  explains: *effects
  summary: '{user} from {peer} authenticated, but is not authorised: it is not in [[ALLOW_{level}||the ALLOW list]] on the machine that wrote this log.'
  explanation: '[[Command {command} is {command_name}. {command_meaning}]]'
  steps:
  - do: 'See the list there:'
    run: condor_config_val -v [[ALLOW_{level} DENY_{level}||ALLOW_WRITE]]
    admin: true
  - do: '[[If it should have {level} access, add just that identity, then run condor_reconfig:]]'
    write: ALLOW_{level} = $(ALLOW_{level}) {user}
    admin: true
  links: *security
  example: 'PERMISSION DENIED to condor@example.org from host 192.0.2.7 for command 0 (UPDATE_STARTD_AD), access level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy contains no matching ALLOW entry for this request'
- id: server-said-denied
  category: auth
  match:
  - Received "DENIED" from server for user {user} using method {method}
  - Received "DENIED" from server for user {user} using no authentication
  - Received "DENIED" from server
  also: security-failure
  shows: [update-failed]
  explains: &client-effects [update-failed, cannot-connect, handshake-broken, queue-unreachable, claim-unreachable, negotiation-skipped, fetch-failed, never-started, collector-unreachable]
  summary: The server knows this client[[ as {user}]][[, by {method},]] but does not authorise it. Authentication is not the problem; the server's ALLOW list is.
  explanation: The server's own log has a PERMISSION DENIED line that names the access level. Submitting needs ALLOW_WRITE on the access point, queries need ALLOW_READ, and a machine that joins needs ALLOW_ADVERTISE_STARTD or ALLOW_DAEMON on the central manager.
  steps:
  - do: 'On the server, find that line, then add [[{user}||the identity]] to that one list:'
    run: grep -h 'PERMISSION DENIED' "$(condor_config_val LOG)"/*Log | tail -n 3
    admin: true
  links: *security
  example:
  - SECMAN:2010:Received "DENIED" from server for user alice@example.org using method FS.
  - SECMAN:2010:Received "DENIED" from server for user unauthenticated@unmapped using no authentication method, which may imply host-based security.
- id: token-awaits-approval
  category: auth
  match: please ask collector {collector} admin to approve request ID {request}
  explains: *client-effects
  summary: This daemon has no token that the collector {collector} accepts, and its request for one is waiting for approval.
  steps:
  - do: 'If the machine is one of yours, on the central manager:'
    run: condor_token_request_approve -reqid {request}
    admin: true
  example: Token requested; please ask collector cm.example.org admin to approve request ID 2043433.
- id: token-rejected
  category: auth
  match:
  - '{Ignoring token as it is from trust domain|Ignoring token as it was signed with key|token has been revoked|User token has expired|Failed to fetch key named|token verification failed|Failed to verify token|Token is expired}'
  also: security-failure
  with: token-rejected
  explains: [authentication-failed, update-failed]
  summary: "The client's token is not accepted: it has expired or been revoked, or was issued for another trust domain or signing key."
  steps: &check-token
  - do: "On the client, see each token's issuer (iss), key (kid) and expiry:"
    run: condor_token_list
  - do: 'On the server, compare with this, and issue a new token with condor_token_create:'
    run: condor_config_val TRUST_DOMAIN
    admin: true
  links: *security
  example: Ignoring token as it is from trust domain old.example.org (server trust domain is example.org).
- id: certificate-untrusted
  category: auth
  match:
  - "{Error with certificate at depth|certificate verify failed|Failed to load server certificate|SSL Authentication failed|Unable to verify server's certificate}"
  also: security-failure
  without: transfer
  generic: true
  explains: [authentication-failed, update-failed]
  summary: 'SSL authentication failed because a certificate could not be verified: it has expired, names another host, or comes from a CA that this side does not trust.'
  steps:
  - do: "Check the certificate's dates and names, and the CA settings on both sides:"
    run: condor_config_val -dump AUTH_SSL
    admin: true
  example: '-Error with certificate at depth: 0'
- id: not-mapped
  category: auth
  match: authentication of {peer} did not result in a valid mapped user name
  also: security-failure
  explains: *client-effects
  summary: The client at {peer} authenticated, but its identity maps to no user, which this command needs.
  steps:
  - do: 'Add a line for it to the map file on this machine:'
    run: condor_config_val -v CERTIFICATE_MAPFILE
    admin: true
  example: 'DC_AUTHENTICATE: authentication of <192.0.2.7:4100> did not result in a valid mapped user name, which is required for this command (1112 QMGMT_WRITE_CMD), so aborting.'
- id: security-policy-conflict
  category: auth
  match:
  - "{SECMAN:2002:|SECMAN:2006:|failure! can't resolve security policy|Unable to reconcile|Security negotiation failed|no auth methods in response ad|Unable to agree on}"
  also: security-failure
  explains: *client-effects
  summary: "The two sides' security settings conflict: one requires authentication, encryption or a method that the other will not use."
  steps: &compare-security
  - do: 'Compare on both machines:'
    run: condor_config_val -dump SEC_
    admin: true
  example: 'DC_AUTHENTICATE: Unable to reconcile!'
- id: authentication-failed
  category: auth
  match:
  - 'DC_AUTHENTICATE: required authentication of {peer} failed'
  - 'SECMAN: required authentication with {peer:text} failed'
  - '{AUTHENTICATE:1003:|AUTHENTICATE:1002:|AUTHENTICATE:1006:|AUTHENTICATE: no available authentication methods|DC_AUTHENTICATE: authenticate failed|Failed to authenticate with any method}'
  also: security-failure
  shows: [method-failed]
  explains: *client-effects
  summary: 'Authentication failed[[ with {peer}]]: none of the methods that both sides allow worked, so the server never learnt who the client is.'
  explanation: This comes before any ALLOW list. FS works only on the same machine; between machines the usual method is IDTOKENS, which needs a token that the server issued. Failures of methods that you do not use are noise.
  steps:
  - do: 'On the client, as the user or daemon that fails, see whether it has a token for this pool:'
    run: condor_token_list
  - do: 'Check that both sides share a method:'
    run: condor_config_val -dump AUTHENTICATION_METHODS
  links: *security
  example:
  - AUTHENTICATE:1003:Failed to authenticate with any method
  - 'DC_AUTHENTICATE: required authentication of 192.0.2.7 failed: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using FS'
- id: no-token
  category: auth
  confidence: likely
  rank: outcome
  match: 'TOKEN: No token found'
  summary: The client has no IDTOKEN for that server's trust domain.
  steps: *check-token
  example: 'TOKEN: No token found.'
- id: one-method-failed
  category: auth
  confidence: possible
  rank: hint
  match:
  - '{AUTHENTICATE:1004:|FS:1004:|DC_AUTHENTICATE: Command not authorized|AUTH_ERROR:|GSI:5003:|GSI:5004:|authorization policy contains no matching ALLOW entry|see first case for the full reason}'
  summary: An authentication method failed, or a command was not authorised. The lines around this one say whether another method worked.
  steps: *compare-security
  example:
  - FS:1004:Unable to lstat(/tmp/FS_XXXa1b2c3)
  - 'DC_AUTHENTICATE: Command not authorized, done!'
- id: not-your-job
  category: auth
  match:
  - 'SetAttribute security violation: setting owner to'
  - '{OwnerCheck|UserCheck}({user}) failed'
  - Permission denied to {remove|hold|release|vacate|edit|suspend|continue}
  - '{Failed to set|Update of} attribute{...} {Permission denied|failed}'
  - Failed to set {Owner|User}=
  - 'QMGT command failed: anonymous user not permitted'
  summary: The schedd refused because the authenticated identity[[, {user},]] is not the job's owner or a queue super user, or may not change that attribute.
  steps:
  - do: 'To see who the schedd takes you for:'
    run: condor_ping -verbose -type schedd WRITE
  - do: Act as the owner, or as a user in QUEUE_SUPER_USERS.
  example:
  - OwnerCheck(bob) failed in SetAttribute for job 12.0
  - UserCheck(bob@example.org) failed in SetAttribute for job 12.0
  - 'SetAttribute security violation: setting owner to alice when active owner is "bob"'
