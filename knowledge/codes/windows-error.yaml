# Win32 and Winsock error numbers that HTCondor's logs show.
codes:
- value: 2
  name: ERROR_FILE_NOT_FOUND
  meaning: Windows could not find the file.

- value: 3
  name: ERROR_PATH_NOT_FOUND
  meaning: Windows could not find a folder in the path.
  detail: A job does not see the drive letters that you mapped in your own session.

- value: 4
  name: ERROR_TOO_MANY_OPEN_FILES
  meaning: The process has too many files open.

- value: 5
  name: ERROR_ACCESS_DENIED
  meaning: Windows denied access.
  detail: Jobs normally run under a slot account with few rights, not under yours.

- value: 6
  name: ERROR_INVALID_HANDLE
  meaning: The program used a handle that is closed or not valid.

- value: 8
  name: ERROR_NOT_ENOUGH_MEMORY
  meaning: Windows had too little memory for the operation.

- value: 32
  name: ERROR_SHARING_VIOLATION
  meaning: Another process has the file open.
  detail: Virus scanners, indexers and processes left over from a job are the usual ones.

- value: 33
  name: ERROR_LOCK_VIOLATION
  meaning: Another process has locked part of the file.

- value: 53
  name: ERROR_BAD_NETPATH
  meaning: Windows could not find the network path.

- value: 64
  name: ERROR_NETNAME_DELETED
  meaning: The connection to the network share or host was lost.

- value: 67
  name: ERROR_BAD_NET_NAME
  meaning: Windows could not find a network share of that name.

- value: 87
  name: ERROR_INVALID_PARAMETER
  meaning: A Windows call was given a parameter that is not valid.

- value: 109
  name: ERROR_BROKEN_PIPE
  meaning: The other end of the pipe was closed.

- value: 112
  name: ERROR_DISK_FULL
  meaning: The disk is full.

- value: 123
  name: ERROR_INVALID_NAME
  meaning: The file or folder name is not valid on Windows.
  detail: Look for stray quotes, or characters such as ? and *.

- value: 126
  name: ERROR_MOD_NOT_FOUND
  meaning: Windows could not find a DLL, or one that it depends on.

- value: 145
  name: ERROR_DIR_NOT_EMPTY
  meaning: The folder could not be deleted because it is not empty.

- value: 183
  name: ERROR_ALREADY_EXISTS
  meaning: A file or folder of that name exists already.

- value: 193
  name: ERROR_BAD_EXE_FORMAT
  meaning: The file is not a program that Windows can run.
  detail: It may be a Linux program, a script that needs an interpreter, or a DLL of the wrong bitness.

- value: 206
  name: ERROR_FILENAME_EXCED_RANGE
  meaning: The path or the command line is too long for Windows.

- value: 216
  name: ERROR_EXE_MACHINE_TYPE_MISMATCH
  meaning: The program was built for another kind of processor or Windows.

- value: 267
  name: ERROR_DIRECTORY
  meaning: The name of the working directory is not valid.
  detail: It may not exist, or may be on a mapped drive that the job cannot see.

- value: 740
  name: ERROR_ELEVATION_REQUIRED
  meaning: The program needs administrator rights, which a job does not have.

- value: 1053
  name: ERROR_SERVICE_REQUEST_TIMEOUT
  meaning: The Windows service did not answer in time when told to start or stop.

- value: 1067
  name: ERROR_PROCESS_ABORTED
  meaning: The Windows service ended unexpectedly.
  detail: For the Condor service, read the MasterLog.

- value: 1314
  name: ERROR_PRIVILEGE_NOT_HELD
  meaning: The account lacks a privilege that the operation needs.

- value: 1326
  name: ERROR_LOGON_FAILURE
  meaning: Windows did not accept the user name or password.
  detail: The password stored with HTCondor may be out of date.
  steps:
  - do: 'Store your current password:'
    run: condor_store_cred add

- value: 1330
  name: ERROR_PASSWORD_EXPIRED
  meaning: The account's password has expired.

- value: 1331
  name: ERROR_ACCOUNT_DISABLED
  meaning: The account is disabled.

- value: 1332
  name: ERROR_NONE_MAPPED
  meaning: Windows does not know an account of that name.

- value: 1385
  name: ERROR_LOGON_TYPE_NOT_GRANTED
  meaning: The account is not allowed this kind of logon on that machine.
  detail: Check its rights to log on locally and as a batch job in the security policy.

- value: 1455
  name: ERROR_COMMITMENT_LIMIT
  meaning: The machine ran out of memory, and its paging file is too small.

- value: 1909
  name: ERROR_ACCOUNT_LOCKED_OUT
  meaning: The account is locked out.
  detail: Repeated logons with an old stored password can cause this.

- value: 10013
  name: WSAEACCES
  meaning: Windows did not allow the use of the socket or port.

- value: 10048
  name: WSAEADDRINUSE
  meaning: The network port is in use already.

- value: 10049
  name: WSAEADDRNOTAVAIL
  meaning: The network address does not belong to this machine, or is not valid.

- value: 10051
  name: WSAENETUNREACH
  meaning: The network cannot be reached.

- value: 10053
  name: WSAECONNABORTED
  meaning: Something on this machine broke the connection off.
  detail: A firewall, security software or a timeout can do this.

- value: 10054
  name: WSAECONNRESET
  meaning: The other side closed the connection abruptly.
  detail: Its log may say why.

- value: 10055
  name: WSAENOBUFS
  meaning: Windows ran out of network buffers or ports.

- value: 10060
  name: WSAETIMEDOUT
  meaning: The connection timed out with no answer.
  detail: The host is down, or a firewall is dropping the traffic.

- value: 10061
  name: WSAECONNREFUSED
  meaning: The other machine refused the connection.
  detail: Nothing is listening on that port, so the daemon is probably not running.

- value: 10065
  name: WSAEHOSTUNREACH
  meaning: There is no route to the host.

- value: 11001
  name: WSAHOST_NOT_FOUND
  meaning: The host name could not be found in DNS.
