# The numbers in error stacks such as SECMAN:2007:text.
codes:
- value: 1001
  name: AUTHENTICATE_ERR_NOT_BUILT
  meaning: This build of HTCondor does not include the authentication method that was asked for.
  detail: That holds after the prefix AUTHENTICATE. Methods such as FS use the same numbers with meanings of their own.
  versions: since 6.5.5

- value: 1002
  name: AUTHENTICATE_ERR_HANDSHAKE_FAILED
  meaning: The two sides broke off while they were choosing an authentication method.
  detail: Often the other side closed the connection, and its log says why.
  versions: since 6.5.5

- value: 1003
  name: AUTHENTICATE_ERR_OUT_OF_METHODS
  meaning: Authentication failed with every method that was tried.
  detail: 'This is only the summary: the 1004 entries beside it name the methods. If there are none, the two sides have no usable method in common.'
  versions: since 6.5.5
  category: auth
  steps:
  - do: 'To see each attempt:'
    run: _condor_TOOL_DEBUG=D_SECURITY condor_ping -debug -verbose WRITE

- value: 1004
  name: AUTHENTICATE_ERR_METHOD_FAILED
  meaning: One authentication method, which the message names, failed.
  detail: That does no harm if another method then worked.
  versions: since 6.5.5

- value: 1005
  name: AUTHENTICATE_ERR_KEYEXCHANGE_FAILED
  meaning: The two sides authenticated but could not exchange a session key.
  versions: since 6.7.17

- value: 1006
  name: AUTHENTICATE_ERR_TIMEOUT
  meaning: Authentication timed out.
  versions: since 7.1.1

- value: 1007
  name: AUTHENTICATE_ERR_PLUGIN_FAILED
  meaning: A plugin that is used for authentication failed.
  versions: since 10.2.0

- value: 2001
  name: SECMAN_ERR_INTERNAL
  meaning: HTCondor's security layer hit an internal error.
  versions: since 6.5.5

- value: 2002
  name: SECMAN_ERR_INVALID_POLICY
  meaning: The security settings are not valid, or conflict with each other.
  versions: since 6.5.5
  steps:
  - do: 'To list them:'
    run: condor_config_val -dump SEC_
    admin: true

- value: 2003
  name: SECMAN_ERR_CONNECT_FAILED
  meaning: No TCP connection could be made to the daemon.
  detail: Despite the SECMAN prefix, this is a network fault and not a security one.
  versions: since 6.5.5
  category: network

- value: 2004
  name: SECMAN_ERR_NO_SESSION
  meaning: No security session could be found or created.
  detail: It often follows error 2003, a failed connection.
  versions: since 6.5.5

- value: 2005
  name: SECMAN_ERR_ATTRIBUTE_MISSING
  meaning: Something required was missing from the security negotiation.
  versions: since 6.5.5

- value: 2006
  name: SECMAN_ERR_NO_KEY
  meaning: The connection must be encrypted or integrity-checked, but there is no key to do it with.
  versions: since 6.5.5

- value: 2007
  name: SECMAN_ERR_COMMUNICATIONS_ERROR
  meaning: The connection was lost while the two sides were agreeing on security.
  detail: The other side may have refused, crashed or been too busy. Its log says which.
  versions: since 6.5.5

- value: 2008
  name: SECMAN_ERR_AUTHENTICATION_FAILED
  meaning: The two sides could not authenticate.
  versions: since 6.5.5
  category: auth

- value: 2009
  name: SECMAN_ERR_CLIENT_AUTH_FAILED
  meaning: The client did not trust the identity of the server.
  versions: since 7.1.1
  category: auth

- value: 2010
  name: SECMAN_ERR_AUTHORIZATION_FAILED
  meaning: The server identified the client but does not allow it this command.
  detail: The ALLOW and DENY settings on the server decide. Its log has a PERMISSION DENIED line that names the identity and the access level.
  versions: since 8.3.6
  category: auth
  steps:
  - do: 'To see who the schedd takes you for:'
    run: condor_ping -verbose WRITE

- value: 2011
  name: SECMAN_ERR_COMMAND_NOT_REGISTERED
  meaning: The server did not recognise the command.
  detail: It may be the wrong daemon or an older version. A daemon that is down behind a working shared port gives this error too.
  versions: since 23.8.1

- value: 3001
  name: DAEMON_ERR_INTERNAL
  meaning: An internal error occurred while contacting a daemon.
  versions: since 6.5.5

- value: 4001
  name: SCHEDD_ERR_JOB_ACTION_FAILED
  meaning: The schedd could not carry out a request such as hold, release or remove.
  versions: since 6.5.5

- value: 4002
  name: SCHEDD_ERR_SPOOL_FILES_FAILED
  meaning: The job's input files could not be copied to the schedd's spool.
  versions: since 6.5.5

- value: 4003
  name: SCHEDD_ERR_UPDATE_GSI_CRED_FAILED
  meaning: The schedd could not update the job's X.509 proxy.
  versions: since 6.7.6

- value: 4004
  name: SCHEDD_ERR_SET_EFFECTIVE_OWNER_FAILED
  meaning: The schedd does not let this client act as that job owner.
  versions: since 7.5.0

- value: 4005
  name: SCHEDD_ERR_SET_ATTRIBUTE_FAILED
  meaning: The schedd refused to change a job attribute.
  versions: since 8.7.8

- value: 4006
  name: SCHEDD_ERR_MISSING_ARGUMENT
  meaning: A request to the schedd was missing something that it needs.
  versions: since 9.4.0

- value: 4007
  name: SCHEDD_ERR_EXPORT_FAILED
  meaning: The schedd could not export the jobs from its queue.
  versions: since 9.4.0

- value: 5001
  name: GSI_ERR_AQUIRING_SELF_CREDINTIAL_FAILED
  meaning: This side could not load its own X.509 credential.
  versions: since 6.5.5

- value: 5002
  name: GSI_ERR_REMOTE_SIDE_FAILED
  meaning: The other side failed to load its own X.509 credential.
  versions: since 6.5.5

- value: 5003
  name: GSI_ERR_ACQUIRING_SELF_CREDINTIAL_FAILED
  meaning: This side found no X.509 certificate or proxy that it could use.
  detail: You can ignore it if the pool lists GSI as a method but does not rely on it.
  versions: since 6.5.5

- value: 5004
  name: GSI_ERR_AUTHENTICATION_FAILED
  meaning: GSI authentication failed.
  detail: A certificate may have expired or may not be trusted.
  versions: since 6.5.5

- value: 5005
  name: GSI_ERR_COMMUNICATIONS_ERROR
  meaning: The connection was lost during GSI authentication.
  versions: since 6.5.5

- value: 5006
  name: GSI_ERR_UNAUTHORIZED_SERVER
  meaning: The client does not trust the name in the server's certificate.
  detail: GSI_DAEMON_NAME lists the trusted names.
  versions: since 6.5.5

- value: 5007
  name: GSI_ERR_NO_VALID_PROXY
  meaning: No valid X.509 proxy was found.
  versions: since 6.5.5

- value: 5008
  name: GSI_ERR_DNS_CHECK_ERROR
  meaning: The host name in the certificate is not the one that DNS gives.
  versions: since 7.9.0

- value: 6001
  name: CEDAR_ERR_CONNECT_FAILED
  meaning: No connection could be made to the daemon.
  detail: It is not running, the address is wrong, or a firewall is in the way.
  versions: since 6.5.5
  category: network
  steps:
  - do: 'To see whether the daemons run on that machine:'
    run: condor_who -quick

- value: 6002
  name: CEDAR_ERR_EOM_FAILED
  meaning: The connection failed before the end of a message.
  detail: The other side hung up or took too long.
  versions: since 6.9.1

- value: 6003
  name: CEDAR_ERR_PUT_FAILED
  meaning: Data could not be sent over the connection.
  versions: since 6.9.1

- value: 6004
  name: CEDAR_ERR_GET_FAILED
  meaning: Data could not be read from the connection.
  versions: since 6.9.1

- value: 6005
  name: CEDAR_ERR_REGISTER_SOCK_FAILED
  meaning: The daemon was unable to wait for data on a new connection.
  versions: since 6.9.1

- value: 6006
  name: CEDAR_ERR_STARTCOMMAND_FAILED
  meaning: The connection was made, but the command could not be started.
  versions: since 6.9.4

- value: 6007
  name: CEDAR_ERR_CANCELED
  meaning: This side cancelled the operation.
  versions: since 7.1.1

- value: 6008
  name: CEDAR_ERR_DEADLINE_EXPIRED
  meaning: The deadline passed before the message could be delivered.
  versions: since 7.3.2

- value: 6009
  name: CEDAR_ERR_NO_SHARED_PORT
  meaning: The connection needed the shared port daemon, which was not available.
  versions: since 10.5.0

- value: 7001
  name: FILETRANSFER_INIT_FAILED
  meaning: The transfer of a job's files could not be set up.
  detail: Errors from transfer plugins show as FILETRANSFER:1 instead.
  versions: since 6.9.4

- value: 7002
  name: FILETRANSFER_UPLOAD_FAILED
  meaning: A job's files could not be sent.
  versions: since 6.9.4

- value: 7003
  name: FILETRANSFER_DOWNLOAD_FAILED
  meaning: A job's files could not be received.
  versions: since 7.1.0

- value: 8001
  name: DAGMAN_ERR_LOG_FILE
  meaning: DAGMan had trouble with the event log of a node.
  versions: since 7.3.2

- value: 9001
  name: UTIL_ERR_OPEN_FILE
  meaning: HTCondor failed to open a file.
  versions: since 7.3.2

- value: 9002
  name: UTIL_ERR_CLOSE_FILE
  meaning: HTCondor failed to close a file.
  versions: since 7.3.2

- value: 9003
  name: UTIL_ERR_GET_CWD
  meaning: HTCondor could not find out its current directory.
  versions: since 7.3.2

- value: 9004
  name: UTIL_ERR_LOG_FILE
  meaning: HTCondor could not read or follow an event log.
  versions: since 7.3.2

- value: 10001
  name: DRAINING_ALREADY_IN_PROGRESS
  meaning: The drain request was refused because the machine is draining already.
  versions: since 7.7.5

- value: 10002
  name: DRAINING_NO_MATCHING_REQUEST_ID
  meaning: The drain could not be cancelled because no request has that id.
  versions: since 7.7.5

- value: 10003
  name: DRAINING_CHECK_EXPR_FAILED
  meaning: The drain request was refused because its check expression is not true for all slots.
  versions: since 7.7.5
