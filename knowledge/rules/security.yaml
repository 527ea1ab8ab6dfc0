messages:
- fact: denied-command
  match:
  - 'PERMISSION DENIED to {user:text} from host {peer} for command {command:int} ({_}), access level {level}:'
  - PERMISSION DENIED to {user:text} from host {peer} for command {command:int}
  - PERMISSION DENIED to host {peer} for command {command:int}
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
  explains: &effects [server-said-denied, update-failed, cannot-connect, handshake-broken, queue-unreachable, claim-unreachable, negotiation-skipped, fetch-failed, match-timed-out, never-started, claim-refused]
  with: on-deny-list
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
  explanation: '[[Command {command} is {command_name}. {command_meaning} ]]Mend authentication first, for example with an IDTOKEN on the client. A name ending in @unmapped did authenticate, but needs a line in the map file (CERTIFICATE_MAPFILE). If the pool relies on host names instead, that host is missing from the list.'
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
  summary: '[[{user} from {peer}||The host {peer}]] is not authorised: it is not in [[ALLOW_{level}||the ALLOW list (HOSTALLOW in old versions)]] on the machine that wrote this log.'
  explanation: '[[Command {command} is {command_name}. {command_meaning} ]]The entry must match the identity exactly as it is logged, domain included; a host entry must match the address or its DNS name.'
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
  summary: "The server knows this client[[ as {user}]][[, by {method},]] but does not authorise it: that identity is not in the server's ALLOW list."
  explanation: The server's own log has a PERMISSION DENIED line that names the access level. A user called unauthenticated or unmapped needs a token or a map file entry first. Submitting needs ALLOW_WRITE on the access point, queries need ALLOW_READ, the negotiator needs ALLOW_NEGOTIATOR on each schedd, condor_off, condor_reconfig and condor_drain need ALLOW_ADMINISTRATOR, and a machine that joins needs ALLOW_ADVERTISE_STARTD or ALLOW_DAEMON on the central manager.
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
- id: token-audience
  category: auth
  match: "{'aud' claim verification failed|invalid audience|audience mismatch}"
  with: security-failure
  also: security-failure
  explains: [authentication-failed, not-mapped]
  summary: 'The token is for another audience: its "aud" claim is not one that this server accepts.'
  steps:
  - do: "Get a token whose audience is this server's host:port, or the wildcard audience. To see what the server accepts:"
    run: condor_config_val -v SCITOKENS_SERVER_AUDIENCE
  example: "SCITOKENS:2:Failed to verify token and generate ACLs: token verification failed: 'aud' claim verification failed."
- id: token-scope
  category: auth
  match: resulted in a limited authorization which did not include this command ({command:int} {command_label})
  also: security-failure
  explains: *client-effects
  summary: The token is valid, so authentication succeeded, but its scopes do not cover the command {command_label}.
  steps:
  - do: 'Get a token with the access level that is needed. Submitting takes WRITE: the scope condor:/WRITE or the compute scopes for a SciToken, or -authz WRITE in condor_token_create.'
  example: 'DC_AUTHENTICATE: authentication of <192.0.2.3:41877> was successful but resulted in a limited authorization which did not include this command (1112 QMGMT_WRITE_CMD), so aborting.'
- id: token-not-mapped
  category: auth
  match:
  - Failed to map {SCITOKENS|SSL|GSI|KERBEROS} authenticated identity '{identity:text}'
  - 'AUTHENTICATION: did not find user {identity}'
  - '{Failed to map principal|Failed to map SCITOKENS}'
  - "{Failed to map SciToken to a local identity|contains a trailing '/'}"
  also: security-failure
  explains: [authentication-failed, not-mapped]
  summary: The client proved who it is[[, {identity},]] but the server's map file has no line that maps that to a user.
  steps:
  - do: 'Add a line for that issuer and subject, or name, to the map file (on a CE, in mapfiles.d), and run condor_reconfig:'
    run: condor_config_val -v CERTIFICATE_MAPFILE
    admin: true
  example: Failed to map SCITOKENS authenticated identity 'https://issuer.example.org,abc', failing authentication to give another authentication method a go.
- id: host-credential-unreadable
  category: auth
  match:
  - 'SSL Auth: Error loading {private key|certificate|CA file|default CA}'
  - '{is not owned by current user|File is not owned by current user|has bad permissions|acquiring self credentials failed|Error reading private key|Failed to read private key}'
  - 'read_secure_file({_}): {...}{must be owned|must not be readable|open() failed}'
  - Not trying SSL auth because server {certificate|key} ({_}) is not readable
  also: security-failure
  explains: [authentication-failed, update-failed]
  summary: This side cannot load its own certificate, key or CA file, so it cannot authenticate.
  explanation: The file is not at the configured path, or is not readable. A key must be owned by the account that runs the daemon or tool, with permissions 600.
  steps:
  - do: 'Compare AUTH_SSL_SERVER_CERTFILE and AUTH_SSL_SERVER_KEYFILE (for GSI, GSI_DAEMON_CERT and GSI_DAEMON_KEY) with where the files are, and mend the path, or the owner with chown:'
    run: condor_config_val -dump AUTH_SSL
    admin: true
  example:
  - 'SSL Auth: Error loading private key from file'
  - 'globus_sysconfig: File is not owned by current user'
- id: server-not-trusted
  category: auth
  match:
  - '{GSI:5006:|GSI:5008:|is not currently trusted by you|host name in the certificate does not match|presented an untrusted|Failed to verify hostname|authenticated remote host does not match}'
  - '{DOES NOT match certificate SAN|Certificate subjectAltName does not match|Certificate common name (CN)|DENIED authorization of server}'
  also: security-failure
  explains: [authentication-failed, update-failed]
  summary: "The client does not trust the server: the name in the server's certificate is not one that it expects."
  steps:
  - do: Use the host name that the certificate has. For GSI, add the subject to GSI_DAEMON_NAME in the configuration that this client really reads; for SSL, trust its CA or check known_hosts.
  example: GSI:5006:Failed to authenticate because the subject '/CN=cm.example.org' is not currently trusted by you.
- id: gsi-failed
  category: auth
  rank: general
  match:
  - '{GSI authentication failure|GSS Major Status|globus_gsi_gssapi|globus_gsi_callback|globus_credential|GSI:5004:|GSI:5002:|GSI:5003:}'
  also: security-failure
  summary: The GSI (X.509) handshake failed.
  explanation: The usual causes are a proxy or certificate that is missing or expired, a CA chain or CRL that one side lacks or has let expire, and clocks that disagree. An empty or zero-length "token" means that the other side, usually the client, gave up; it has nothing to do with IDTOKENS.
  steps:
  - do: "On the client, check the proxy, and that /etc/grid-security/certificates has the server's CA with a fresh CRL (fetch-crl):"
    run: voms-proxy-info -all
  example: Condor GSI authentication failure
- id: gsi-removed
  category: config
  rank: outcome
  match: GSI is no longer supported
  summary: The security configuration still lists GSI, which HTCondor no longer supports.
  steps:
  - do: 'Take GSI out of each list of methods, and use IDTOKENS, SCITOKENS or SSL:'
    run: condor_config_val -dump AUTHENTICATION_METHODS
    admin: true
  example: 'WARNING: GSI authentication is enabled by your security configuration! GSI is no longer supported.'
- id: authentication-timed-out
  category: auth
  confidence: likely
  match:
  - '{AUTHENTICATE:1006:|deadline during authentication}'
  also: security-failure
  explains: [queue-unreachable, fetch-failed]
  summary: 'Authentication with the schedd or other server timed out. It was not refused: the server, or a service that it asks such as Kerberos or DNS, was too slow.'
  steps:
  - do: Try again later. If it lasts, an admin should check that server's load and its log.
  example: AUTHENTICATE:1006:exceeded 1506425125 deadline during authentication
- id: impersonation-refused
  category: auth
  match:
  - '{SetEffectiveOwner security violation|Queue super user not allowed to set owner to|when active owner is}{...}'
  - SetEffectiveOwner({_}) failed
  without: not-your-job
  summary: The schedd would not let this client act as another user.
  steps:
  - do: "A daemon that does so, such as a CE's job router, must be in QUEUE_SUPER_USERS, and the user must match QUEUE_SUPER_USER_MAY_IMPERSONATE:"
    run: condor_config_val -dump QUEUE_SUPER_USER
    admin: true
  explains: no-route
  example: 'SetEffectiveOwner security violation: setting owner to alice when active owner is "condor"'
- id: token-rejected
  category: auth
  match:
  - '{Ignoring token as it is from trust domain|Ignoring token as it was signed with key|token has been revoked|User token has expired|Failed to fetch key named|token verification failed|Failed to verify token|Token is expired}'
  - '{Failed to deserialize scitoken|Failed to retrieve metadata provider information|Failed to retrieve the issuer|Failed to verify token and generate ACLs}'
  - User token with payload{...} has been revoked
  - User token age {...}is greater than max age
  also: security-failure
  explains: [authentication-failed, update-failed, host-credential-unreadable]
  summary: The server does not accept the client's token.
  explanation: The quoted line says why. The usual reasons are that it has expired, is older than SEC_TOKEN_MAX_AGE or has been revoked, that it was issued for another trust domain or with another signing key, that the server cannot fetch a SciToken issuer's public keys, or that the clocks disagree.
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
  without: [transfer, programs-own-tls]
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
  rank: general
  summary: 'The client at {peer} ended up with no user name, which this command needs: authentication failed, or its identity is not mapped.'
  steps:
  - do: 'On the client, see which method is used, and whether it finds its token (SEC_TOKEN_DIRECTORY, tokens.d):'
    run: _condor_TOOL_DEBUG=D_SECURITY condor_ping -debug -verbose -type schedd WRITE; condor_token_list
  - do: 'If it does authenticate, add its identity to the map file on the server:'
    run: condor_config_val -v CERTIFICATE_MAPFILE
    admin: true
  example: 'DC_AUTHENTICATE: authentication of <192.0.2.7:4100> did not result in a valid mapped user name, which is required for this command (1112 QMGMT_WRITE_CMD), so aborting.'
- id: security-policy-conflict
  category: auth
  match:
  - "{SECMAN:2002:|SECMAN:2006:|failure! can't resolve security policy|Unable to reconcile|Security negotiation failed|no auth methods, but|no crypto methods, but|No crypto methods enabled|requires encryption but provided no|The security policy is invalid|no auth methods in response ad|Unable to agree on}"
  - '{is required for this authorization but it|is not valid for permission level}'
  also: security-failure
  explains: [update-failed, cannot-connect, handshake-broken, queue-unreachable, claim-unreachable, negotiation-skipped, fetch-failed, never-started, collector-unreachable, authentication-failed]
  summary: "The two sides' security settings conflict: one requires authentication, encryption or a method that the other will not use."
  steps: &compare-security
  - do: 'Compare on both machines:'
    run: condor_config_val -dump SEC_
    admin: true
  explanation:
  - That is one SEC_DEFAULT_AUTHENTICATION, ENCRYPTION or INTEGRITY at REQUIRED and the other at NEVER, or lists of methods with nothing in common.
  example: 'DC_AUTHENTICATE: Unable to reconcile!'
- id: authentication-failed
  category: auth
  match:
  - 'DC_AUTHENTICATE: required authentication of {peer} failed'
  - 'SECMAN: required authentication with {peer:text} failed'
  - '{AUTHENTICATE:1003:|AUTHENTICATE:1002:|AUTHENTICATE: no available authentication methods|DC_AUTHENTICATE: authenticate failed|Failed to authenticate with any method|- Authentication failed|authorization check exited with code}'
  also: security-failure
  shows: [method-failed]
  explains: *client-effects
  summary: 'Authentication failed[[ with {peer}]]: none of the methods that both sides allow worked, so the server never learnt who the client is.'
  explanation:
  - This comes before any ALLOW list. [[Each 1004 entry is one method that was tried, such as {method}; failures of methods that you do not use are noise.||No method is listed as tried, which usually means that the two sides have none in common.]]
  - "FS works only on the same machine, with a shared /tmp. Between machines the usual method is IDTOKENS: the token must be from the server's trust domain, signed with its present signing key, and not expired. SSL and Kerberos need a valid certificate or ticket, and PASSWORD the same pool password on both sides."
  steps:
  - do: 'On the client, as the user or daemon that fails, see whether it has a token for this pool. If not, get a new token with condor_token_request or condor_token_create:'
    run: condor_token_list
  - do: 'Check that both sides share a method, in SEC_CLIENT_AUTHENTICATION_METHODS and SEC_DEFAULT_AUTHENTICATION_METHODS:'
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
  unless: authenticated
  example: 'TOKEN: No token found.'
- id: one-method-failed
  category: auth
  confidence: possible
  rank: hint
  match:
  - '{AUTHENTICATE:1004:|FS:1004:|DC_AUTHENTICATE: Command not authorized|AUTH_ERROR:|authorization policy contains no matching ALLOW entry|see first case for the full reason}'
  summary: An authentication method failed, or a command was not authorised. The lines around this one say whether another method worked.
  steps: *compare-security
  unless: authenticated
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
  - may not change attributes for jobs they do not own
  - is not authorized for access to the starter
  summary: The schedd refused because the authenticated identity[[, {user},]] is not the job's owner or a queue super user, or may not change that attribute.
  steps:
  - do: 'To see who the schedd takes you for:'
    run: condor_ping -verbose -type schedd WRITE
  - do: Act as the owner, or as a user in QUEUE_SUPER_USERS.
  example:
  - OwnerCheck(bob) failed in SetAttribute for job 12.0
  - UserCheck(bob@example.org) failed in SetAttribute for job 12.0
  - 'SetAttribute security violation: setting owner to alice when active owner is "bob"'
- id: clock-skew
  category: auth
  match: '{Clock skew too great|certificate is not yet valid|credential is not yet valid|token is not yet valid|issued in the future|Rewound credential}'
  also: security-failure
  generic: true
  explains: &failed-handshakes [authentication-failed, update-failed, gsi-failed, certificate-untrusted, one-method-failed]
  summary: Authentication failed because the two machines' clocks disagree.
  steps:
  - do: 'Compare the time on both, and keep it right with NTP or chrony:'
    run: timedatectl
    admin: true
  example: '01/02/27 10:00:00 KERBEROS: Clock skew too great'
- id: kerberos-no-ticket
  category: credential
  confidence: likely
  rank: outcome
  match: "{No credentials cache found|No Kerberos credentials available|Ticket expired|Credentials cache file|Matching credential not found|Can't find client principal}"
  also: security-failure
  generic: true
  summary: There is no valid Kerberos ticket, so Kerberos authentication cannot work.
  steps:
  - do: 'Get a new one with kinit. Cron, screen and containers may need KRB5CCNAME or a keytab. To check:'
    run: klist
  unless: authenticated
  example: '01/02/27 10:00:00 AUTH_ERROR: Ticket expired'
- id: kerberos-principal
  category: auth
  match: '{not found in Kerberos database|Key table entry not found|Keytab contains no suitable keys|No key table entry found|Wrong principal in request|Cannot find KDC|Cannot contact any KDC}'
  also: security-failure
  generic: true
  explains: *failed-handshakes
  summary: "Kerberos authentication failed: the server's principal is not known to the KDC or is not in its keytab, or the KDC cannot be reached."
  steps:
  - do: "Check that the server's name resolves both ways, and that its keytab has host/ with that name:"
    run: klist -k
    admin: true
  example: '01/02/27 10:00:00 KERBEROS: Server not found in Kerberos database'
- id: no-common-cipher
  category: auth
  confidence: likely
  match:
  - tried to enable {encryption|message authenticator}{...} but we have none
  - '{no common crypto|No crypto methods in common|Unable to agree on crypto}'
  also: security-failure
  summary: 'The two sides have no session key: they share no cipher, or encryption is required where no authentication took place.'
  explanation: Versions before 9.0 know only BLOWFISH and 3DES, not AES.
  steps:
  - do: 'Compare on both machines:'
    run: condor_config_val -dump CRYPTO_METHODS
    admin: true
  example: '01/02/27 10:00:00 DC_AUTHENTICATE: tried to enable encryption for request from <192.0.2.7:38112>, but we have none!'
- id: pool-password-unusable
  category: auth
  confidence: likely
  match:
  - "{error fetching pool password|Failed to fetch pool password|Failed to obtain pool password|SEC_PASSWORD_FILE not defined|Hash supplied by|hash value doesn't match}"
  - '{Failed to generate a token.|Failed to generate a token:|Failed to find a signing key|No master pool key}'
  also: security-failure
  explains: *failed-handshakes
  summary: The pool password or token signing key is missing or unreadable here, or differs from the other side's.
  steps:
  - do: 'The file must be the same on both sides, and owned by root with permissions 600, so only root can make tokens with it:'
    run: condor_config_val -v SEC_PASSWORD_FILE SEC_PASSWORD_DIRECTORY
    admin: true
  example: 01/02/27 10:00:00 error fetching pool password; SEC_PASSWORD_FILE not defined
- id: revocation-list-stale
  category: auth
  match: '{CRL has expired|available CRL has expired|Invalid CRL|unable to get certificate CRL}'
  also: security-failure
  generic: true
  explains: *failed-handshakes
  summary: A certificate could not be checked, because this machine's copy of its CA's revocation list (CRL) has expired.
  steps:
  - do: 'Renew the lists, and make sure that its timer or cron job runs:'
    run: fetch-crl
    admin: true
  example: '01/02/27 10:00:00 globus_gsi_callback_module: Invalid CRL: The available CRL has expired'
- id: weak-crypto-refused
  category: auth
  match: '{ee key too small|ca key too small|ca md too weak|dh key too small|CA signature digest algorithm too weak|EE certificate key too weak|:invalid digest}'
  also: security-failure
  generic: true
  explains: [authentication-failed, update-failed, gsi-failed, certificate-untrusted, one-method-failed, delegation-failed, host-credential-unreadable]
  summary: 'OpenSSL refused a certificate or proxy as too weak: its key is short, or it is signed with SHA-1, which newer systems forbid.'
  steps:
  - do: Make it again with at least 2048 bits and SHA-256. If the CA itself uses SHA-1, only the system's crypto policy can allow it.
  example: '01/02/27 10:00:00 SSL: library failure: error:0A00018F:SSL routines::ee key too small'
- id: grid-mapping-failed
  category: auth
  match: '{Globus-based mapping failed|Error invoking callout|LCMAPS failed to do mapping|Gridmap lookup failure|lcmaps: Execution failed}'
  also: security-failure
  explains: [authentication-failed, update-failed, gsi-failed, certificate-untrusted, one-method-failed, not-mapped]
  summary: The client's certificate was accepted, but the grid-mapfile, LCMAPS or Argus mapped it to no local account.
  steps:
  - do: Add its subject or VOMS attribute to the mapping, and check that the account exists and that the VO is trusted (vomsdir).
    admin: true
  example: '01/02/27 10:00:00 ZKM: Globus-based mapping failed; will use gsi@unmapped.'
- id: munge-down
  category: auth
  match: 'MUNGE:1000:'
  also: security-failure
  explains: [authentication-failed, queue-unreachable]
  summary: 'MUNGE authentication failed: munged is not running on one side, or the two have different keys or clocks.'
  steps:
  - do: 'On both sides:'
    run: systemctl status munge; munge -n | unmunge
    admin: true
  example: 'MUNGE:1000:Client error: 6: Socket communication error'
- id: attribute-immutable
  category: auth
  match: attempt to edit {immutable|secure|protected} attribute {name}
  explains: not-your-job
  summary: 'The schedd lets nobody change {name} once a job is submitted, or only a queue super user: it is immutable or protected.'
  steps:
  - do: Remove the job, and submit it again with the value that you want.
  example: 01/02/27 10:00:00 SetAttribute attempt to edit immutable attribute Owner in job 12.0
- id: unknown-certificate-authority
  category: auth
  match: '{unable to get local issuer certificate|self signed certificate|self-signed certificate|tlsv1 alert unknown ca}'
  also: security-failure
  generic: true
  without: [transfer, programs-own-tls]
  explains: [authentication-failed, update-failed, certificate-untrusted]
  summary: SSL authentication failed because one side does not trust the CA that issued the other's certificate.
  steps:
  - do: 'Install that CA, with its whole chain, where AUTH_SSL_CLIENT_CAFILE or AUTH_SSL_CLIENT_CADIR points; the server has AUTH_SSL_SERVER_CAFILE:'
    run: condor_config_val -dump AUTH_SSL
    admin: true
  example: 01/02/27 10:00:00 err 20:unable to get local issuer certificate
- id: authenticated
  category: success
  rank: routine
  match: Authentication was a Success
  summary: Authentication succeeded here. Methods that failed before that are only the ones that were tried first.
  example: 01/02/27 10:00:00 Authentication was a Success.
