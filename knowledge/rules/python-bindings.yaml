# Exceptions of the Python bindings, in their first version (htcondor) and their second (htcondor2).
causes:
- id: bindings-wrong-type
  category: user-action
  speaker: bindings
  source: bindings/python/htcondor2/_schedd.py
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: A call to HTCondor's Python bindings was given the wrong type of argument, and did nothing.
  messages:
  - source: [bindings/python/htcondor2/_schedd.py, '24.0:src/python-bindings/schedd.cpp']
    match:
    - All elements of the job_spec list must be strings
    - The job_spec {must be list of strings|string must be a clusterID}
    - job_spec is not a valid constraint expression
    says: Name jobs with a list of strings such as ["12.0", "13"], or with one constraint string. Turn numbers into strings with str().
    example:
    - 'TypeError: All elements of the job_spec list must be strings'
    - 'TypeError: The job_spec must be list of strings'
    - 'TypeError: job_spec is not a valid constraint expression'
  - match: action must be a JobAction
    says: Pass a member such as htcondor2.JobAction.Remove, not its name as a string.
    example: 'TypeError: action must be a JobAction'
  - source: 24.0:src/python-bindings/schedd.cpp
    match: Hold action requires (hold string, hold code) tuple
    says: For a hold, give the reason as a string, or as a tuple of the text and a code.
    example: 'TypeError: Hold action requires (hold string, hold code) tuple'
  - match: flags must be a TransactionFlag
    says: Pass a member of htcondor2.TransactionFlag, or leave flags out.
    example: 'TypeError: flags must be a TransactionFlag'
  - source: bindings/python/htcondor2/_collector.py
    match: ad_type must be an htcondor.AdType
    says: Pass a member such as htcondor2.AdType.Startd, not a string or a DaemonType.
    example: 'TypeError: ad_type must be an htcondor.AdType'
  - match: ad_type must be a list of strings or a string
    says: For history, name the kinds of record as strings, such as "INPUT".
    example: 'TypeError: ad_type must be a list of strings or a string'
  - source: [bindings/python/htcondor2/_schedd.py, '24.0:src/python-bindings/schedd.cpp']
    match:
    - description must be an htcondor2.Submit object
    - Not a Submit object
    says: 'Wrap the dictionary or text first: schedd.submit(htcondor2.Submit(description)). A Submit from the other version of the bindings will not do.'
    example:
    - 'TypeError: description must be an htcondor2.Submit object'
    - 'TypeError: Not a Submit object'
  - source: [bindings/python/htcondor2/_schedd.py, src/python-bindings/htcondor2/remote_param.cpp, '24.0:src/python-bindings/daemon_location.cpp', '24.0:src/python-bindings/claim.cpp']
    match:
    - location must be a ClassAd
    - '{Address|Daemon type} not available in location ClassAd'
    - tuple is not a daemon location
    - Incorrect daemon_type in location tuple
    - No contact string in ClassAd
    says: Pass the ad that Collector.locate() returns, not a host name. An ad from query() must include MyAddress, MyType and CondorVersion.
    example:
    - 'TypeError: location must be a ClassAd'
    - 'TypeError: Address not available in location ClassAd'
    - 'TypeError: tuple is not a daemon location'
    - 'TypeError: Incorrect daemon_type in location tuple'
    - 'TypeError: No contact string in ClassAd'
  - source: bindings/python/htcondor2/_collector.py
    match:
    - pool is not a string, list
    - pool must have MyAddress attribute
    says: Collector() takes a host name, a list of names, a collector's ad from locate(), or nothing for the configured pool.
    example:
    - 'TypeError: pool is not a string, list'
    - 'TypeError: pool must have MyAddress attribute'
  - source: [bindings/python/htcondor2/_schedd.py, bindings/python/htcondor2/_startd.py, '24.0:src/python-bindings/schedd.cpp']
    match:
    - since must be an {int, string, or |}ExprTree
    - since string must be in the form
    - Unable to parse since argument
    - invalid since argument
    says: '"since" says where to stop: a cluster number, a job id such as "12.0", or an ExprTree.'
    example:
    - 'TypeError: since must be an int, string, or ExprTree'
    - 'TypeError: since string must be in the form'
    - 'TypeError: Unable to parse since argument'
    - 'TypeError: invalid since argument'
  - source: [bindings/python/htcondor2/_schedd.py, '24.0:src/python-bindings/schedd.cpp', src/python-bindings/htcondor2/schedd.cpp]
    match:
    - userrec list must be strings or classads
    - The userrec_spec must be list of strings
    - user ads must have a User string attribute
    - users must a list of strings or classads
    - Edit requires a list of ads
    says: Give users as a list of names such as "alice@example.org"; to edit them, give ads that each have User.
    example:
    - 'TypeError: userrec list must be strings or classads'
    - 'TypeError: The userrec_spec must be list of strings'
    - 'TypeError: user ads must have a User string attribute'
    - 'TypeError: users must a list of strings or classads'
    - 'TypeError: Edit requires a list of ads'
  - source: [bindings/python/htcondor2/_remote_param.py, '24.0:src/python-bindings/startd.cpp']
    match:
    - '{check_expr|start_expr} must be a string'
    - Invalid check expression
    says: Give drainJobs() its expressions as strings of valid ClassAd syntax.
    example:
    - 'TypeError: check_expr must be a string'
    - 'TypeError: Invalid check expression'
  - source: bindings/python/htcondor2/_startd.py
    match: slot_name must be a non-empty string
    says: Give the slot's Name, such as "slot1_1@ep.example.org".
    example: 'TypeError: slot_name must be a non-empty string'
  - source: bindings/python/htcondor2/_dagman.py
    match: dag_id must be an integer
    says: Pass the DAGMan job's cluster as an int, not "12.0".
    example: 'TypeError: dag_id must be an integer'
  - source: bindings/python/htcondor2/_logging.py
    match: level must a LogLevel
    says: Pass a member of htcondor2.LogLevel, or several joined with |.
    example: 'TypeError: level must a LogLevel'
  - source: [bindings/python/classad2/_class_ad.py, '24.0:src/python-bindings/config.cpp']
    match:
    - ClassAd keys are strings
    - Must provide a dictionary-like object to update()
    says: An attribute's name must be a str, and update() takes a dict or a ClassAd.
    example:
    - 'TypeError: ClassAd keys are strings'
    - 'TypeError: Must provide a dictionary-like object to update()'
  - source: [src/python-bindings/classad2/classad.cpp, '24.0:src/python-bindings/classad.cpp', bindings/python/classad3/ClassAd.py]
    match:
    - Unable to convert Python object to a ClassAd expression
    - Unable to insert value into classad for key
    - Value must be an int, float, str, ClassAd
    says: A ClassAd holds only bool, int, float, str, lists, dicts and expressions. Convert a Path, a set or a NumPy number first.
    example:
    - 'TypeError: Unable to convert Python object to a ClassAd expression'
    - 'TypeError: Unable to insert value into classad for key'
    - 'TypeError: Value must be an int, float, str, ClassAd'
  - source: [bindings/python/htcondor2/_credd.py, src/python-bindings/htcondor2/collector.cpp]
    match:
    - '{scope|target|ad|service} must be {a |of type classad.|}ClassAd'
    - ad_list entries must be ClassAds
    says: Wrap a dict in ClassAd() first. Do not mix classad with htcondor2, or classad2 with htcondor.
    example:
    - 'TypeError: scope must be a ClassAd'
    - 'TypeError: ad_list entries must be ClassAds'
  - source: bindings/python/classad2/_class_ad.py
    match: expr must be an ExprTree
    says: 'Wrap the text first: classad2.ExprTree("Memory > 1024")'
    example: 'TypeError: expr must be an ExprTree'
  - source: [bindings/python/htcondor2/_submit.py, '24.0:src/python-bindings/schedd.cpp']
    match:
    - input must be a dictionary mapping string to strings
    - Keyword constructor cannot take more than one positional
    says: Submit() takes one dict of submit commands, or the text of a submit file. For a file, pass its contents.
    example:
    - 'TypeError: input must be a dictionary mapping string to strings'
    - 'TypeError: Keyword constructor cannot take more than one positional'
  - source: bindings/python/htcondor2/_submit.py
    match: options {keys must by strings|keys must be strings|values must be int, bool, or str}
    says: 'from_dag() takes a dict of condor_submit_dag''s options, with int, bool or str values, such as "maxjobs": 10.'
    example: 'TypeError: options keys must by strings'
  - source: bindings/python/htcondor2/dags/dag.py
    match: Nodes can be retrieved by name or value
    says: Look a DAG's layer up by its name, or by the layer itself.
    example: 'TypeError: Nodes can be retrieved by name or value'
  - source: src/python-bindings/htcondor2/loose_functions.cpp
    match: subsystem_ype must be of type
    says: Pass a member of htcondor2.SubsystemType.
    example: 'TypeError: subsystem_ype must be of type'
  - source: src/python-bindings/htcondor2/schedd.cpp
    match: projection must be a list
    generic: true
    says: 'Give attribute names as a list of strings, even for one: projection=["JobStatus"]'
    example: |
      import htcondor2
      TypeError: projection must be a list
  - source: [bindings/python/htcondor2/_remote_param.py, bindings/python/htcondor2/_job_event_log.py]
    match:
    - '{filename|key|value|attr|args|queue|user} must be a string'
    - filename must not be empty
    generic: true
    says: The bindings take a plain, non-empty str there. Convert a Path or a number with str().
    example:
    - |
      import htcondor2
      TypeError: filename must be a string
    - |
      import htcondor2
      TypeError: filename must not be empty
  - source: [bindings/python/htcondor2/_schedd.py, bindings/python/htcondor2/_loose_functions.py, src/python-bindings/htcondor2/negotiator.cpp]
    match:
    - '{cluster|deadline} must be an integer'
    - '{pid|timeout} must be integer'
    - value must be a float or a long
    generic: true
    says: The bindings take a plain number there. Convert it with int().
    example:
    - |
      import htcondor2
      TypeError: cluster must be an integer
    - |
      import htcondor2
      TypeError: pid must be integer
    - |
      import htcondor2
      TypeError: value must be a float or a long
  - source: bindings/python/classad2/_class_ad.py
    match: input must be None, str, or dict
    generic: true
    says: ClassAd() takes a dict or bracketed text. For a file, use parseOne() or parseAds().
    example: |
      import htcondor2
      TypeError: input must be None, str, or dict
  - source: src/python-bindings/htcondor2/job_event_log.cpp
    match: Unknown {daemon|ad} type.
    generic: true
    says: Pass a member of DaemonTypes to locate(), and of AdTypes to query(); the two are not interchangeable.
    example: |
      import htcondor
      HTCondorEnumError: Unknown daemon type.
  - source: ['24.0:src/python-bindings/claim.cpp', '24.0:src/python-bindings/schedd.cpp']
    match:
    - Failed to parse request requirements expression
    - Unable to parse requirements expression
    says: The constraint is not a valid ClassAd expression. Strings in it need double quotes.
    example:
    - 'ValueError: Failed to parse request requirements expression'
    - 'ValueError: Unable to parse requirements expression'
  - source: 24.0:src/python-bindings/event.cpp
    match:
    - LockFile must be used with a file object
    - lock on an invalid LockFile object
    says: htcondor.lock() takes a file that is open, not its name.
    example:
    - 'ValueError: LockFile must be used with a file object'
    - 'ValueError: lock on an invalid LockFile object'
  - source: src/python-bindings/htcondor2/schedd.cpp
    match:
    - missing subsystem for daemon history source
    - unknown history record source
    says: That kind of history is not known to this version. Use history() for jobs, or jobEpochHistory() for runs.
    example:
    - 'ValueError: missing subsystem for daemon history source'
    - 'ValueError: unknown history record source'
  - source: 24.0:src/python-bindings/secman.cpp
    match:
    - Token request already submitted
    - Request has not been submitted to a remote daemon
    - Request ID requested prior to submitting request
    says: Call submit() once on a TokenRequest, before you ask for its id or result.
    example:
    - 'ValueError: Token request already submitted'
    - 'ValueError: Request has not been submitted to a remote daemon'
    - 'ValueError: Request ID requested prior to submitting request'
- id: bindings-submit-misused
  category: submit-error
  speaker: bindings
  source: 24.0:src/python-bindings/schedd.cpp
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: The submit description or items given to the Python bindings are not valid, so nothing was submitted.
  messages:
  - source: bindings/python/htcondor2/_submit.py
    match: the queue statement can not be specified in a dictionary
    says: Leave "queue" out of the dict, and pass count or itemdata to Schedd.submit().
    example: 'ValueError: the queue statement can not be specified in a dictionary'
  - source: [bindings/python/htcondor2/_schedd.py, '24.0:src/python-bindings/schedd.cpp']
    match:
    - queue and count/itemdata are mutually exclusive
    - count argument supplied to queue method conflicts with
    says: 'Say how many jobs in one way only: a queue statement, or count and itemdata.'
    example:
    - 'ValueError: queue and count/itemdata are mutually exclusive'
    - 'ValueError: count argument supplied to queue method conflicts with'
  - source: [bindings/python/htcondor2/_schedd.py, '24.0:src/python-bindings/schedd.cpp']
    match:
    - itemdata {must be a list of strings or dictionaries|dictionaries must have string keys}
    - '''from'' data must be an iterator of strings or of dicts'
    says: itemdata must yield strings, or dicts whose keys and values are strings. Convert numbers and paths with str().
    example:
    - 'ValueError: itemdata must be a list of strings or dictionaries'
    - 'ValueError: ''from'' data must be an iterator of strings or of dicts'
  - source: [bindings/python/htcondor2/_schedd.py, '24.0:src/python-bindings/schedd.cpp']
    match:
    - itemdata {strings|keys|values} must not contain newlines
    - QArgs cannot contain a newline
    says: Each item becomes one line of a table. Strip the line ends, as from lines that were read from a file.
    example:
    - 'ValueError: itemdata strings must not contain newlines'
    - 'ValueError: QArgs cannot contain a newline'
  - match: Too many items in Queue itemdata element
    says: One item has more fields than the first. Give every dict the same keys.
    example: 'ValueError: Too many items in Queue itemdata element'
  - match:
    - itemdata cannot be used when submitting raw ClassAds
    - Proc ads must be iterator of 2-tuples
    says: Describe the job with a Submit object, and pass that to Schedd.submit().
    example:
    - 'ValueError: itemdata cannot be used when submitting raw ClassAds'
    - 'ValueError: Proc ads must be iterator of 2-tuples'
  - source: [bindings/python/htcondor2/_submit.py, '23.0:src/python-bindings/schedd.cpp', '24.0:src/python-bindings/schedd.cpp']
    match:
    - invalid qargs
    - Invalid queue arguments
    - inline items not available
    says: Give what follows the word "queue", such as "3" or "name in (a, b)", on one line.
    example:
    - 'ValueError: invalid qargs'
    - 'ValueError: Invalid queue arguments'
    - 'ValueError: inline items not available'
  - source: bindings/python/htcondor2/_submit.py
    match: Submit object keys can not be removed
    says: Set the key to the empty string, which counts as unset.
    example: 'ValueError: Submit object keys can not be removed'
  - source: bindings/python/htcondor2/_submit.py
    match: Submit method value must be
    says: Values below 100 are kept for HTCondor's own tools. Use 100 or more.
    example: 'ValueError: Submit method value must be'
  - match:
    - Job queue attempt without active transaction
    - Transaction already in progress for schedd
    says: Submit.queue() needs exactly one open transaction. Call Schedd.submit() instead, which needs none.
    example:
    - 'ValueError: Job queue attempt without active transaction'
    - 'ValueError: Transaction already in progress for schedd'
  - source: bindings/python/htcondor2/_schedd.py
    match: result must have come from submit() with spool set
    says: Call schedd.submit(description, spool=True), and pass its result to schedd.spool().
    example: 'ValueError: result must have come from submit() with spool set'
  - match: Invalid characters in Owner
    says: Leave the owner out, so that the schedd takes the authenticated user.
    example: 'ValueError: Invalid characters in Owner'
  - match: Could not read {DAG|generated DAG submit} file
    says: Check the path given to Submit.from_dag(), and that you may write beside the DAG file.
    example: 'ValueError: Could not read DAG file'
  - source: src/python-bindings/htcondor2/submit.cpp
    match: parse_up_to_q_line() failed
    says: The text given to Submit() has a line that is not name = value, a comment or a queue statement. Try it with condor_submit -dry-run.
    example: 'ValueError: parse_up_to_q_line() failed'
- id: bindings-dag-layers
  category: dag
  speaker: bindings
  source: bindings/python/htcondor2/dags/formatter.py
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: The DAG that the script builds with the bindings' dags module is not valid, so no DAG file was written.
  messages:
  - source: bindings/python/htcondor2/dags/edges.py
    match: Cannot apply edge {...} because {number of real|they do not produce the same number}
    says: 'The layers'' sizes do not fit that edge: each must divide evenly into its chunks, and give the same number of chunks. Change the sizes, or use ManyToMany.'
    example: 'ValueError: Cannot apply edge x because number of real'
  - match: cannot contain the node name separator character
    says: Take that character, by default a colon, out of the layer's name.
    example: 'ValueError: cannot contain the node name separator character'
  - match: was not able to invert the formatted node name
    says: A custom formatter must be able to read back the names that it writes. Use a plain decimal index format.
    example: 'ValueError: was not able to invert the formatted node name'
  - source: bindings/python/htcondor2/dags/rescue.py
    match: No rescue file for dag {_} found in
    says: The DAG has not failed in that directory, or has another file name. Check both.
    example: 'ValueError: No rescue file for dag x found in'
- id: bindings-deprecated
  category: success
  rank: harmless
  speaker: bindings
  source: ['24.0:bindings/python/htcondor/_deprecation.py', '24.0:src/python-bindings/event.cpp', '24.0:src/python-bindings/classad_parsers.cpp']
  match:
  - was deprecated in version {10.7.0|23.} and will be removed in a future release
  - is deprecated; use JobEventLog instead
  - 'ClassAd Deprecation:'
  summary: 'Nothing has failed: that is a warning that the script uses a part of the Python bindings that version 2, htcondor2, no longer has.'
  explanation: Use Schedd.submit() in place of transactions and Submit.queue(), Schedd.query() in place of xquery(), JobEventLog for events, and parseOne() or parseAds() for ads. If the call is in another tool, update that tool before HTCondor 25.
  example:
  - 'FutureWarning: Schedd.transaction() was deprecated in version 10.7.0 and will be removed in a future release'
  - 'DeprecationWarning: read_events is deprecated; use JobEventLog instead'
  - 'DeprecationWarning: ClassAd Deprecation: parse is deprecated'
- id: bindings-no-collector
  category: network
  speaker: bindings
  source: [src/python-bindings/htcondor2/collector.cpp, '24.0:src/python-bindings/collector.cpp']
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: The Python bindings could not query the collector.
  steps:
  - do: 'Check that this works in the same environment:'
    run: condor_status -total
  messages:
  - match:
    - Unable to determine collector host
    - Unable to locate collector.$
    - No collector specified
    says: No COLLECTOR_HOST is configured, as after a pip install with no configuration, or its name does not resolve. Set CONDOR_CONFIG, or pass the host to Collector().
    example:
    - 'HTCondorException: Unable to determine collector host'
    - 'HTCondorException: Unable to locate collector.'
    - 'HTCondorException: No collector specified'
  - source: ['24.0:src/python-bindings/secman.cpp', src/python-bindings/htcondor2/collector.cpp, src/python-bindings/EXCEPTIONS]
    match:
    - Unable to find daemon.
    - Found local daemon but failed to acquire its ad
    - Unable to locate {daemon|schedd|negotiator} address
    generic: true
    says: It has no ad for that daemon. Compare the name and type with locateAll().
    example:
    - |
      import htcondor2
      HTCondorException: Unable to find daemon.
    - |
      import htcondor2
      HTCondorException: Found local daemon but failed to acquire its ad
    - |
      import htcondor2
      HTCondorException: Unable to locate daemon address
- id: bindings-no-connection
  category: network
  rank: general
  confidence: likely
  speaker: bindings
  source: [src/python-bindings/htcondor2/loose_functions.cpp, src/python-bindings/htcondor2/schedd.cpp, '24.0:src/python-bindings/schedd.cpp', '24.0:src/python-bindings/secman.cpp']
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: 'The Python bindings could not reach the daemon, or it hung up: it is down, overloaded, or does not authorise this client.'
  steps:
  - do: Call htcondor2.enable_debug() first to see which, and check that condor_q works in the same environment.
  messages:
  - match:
    - Unable to connect to {the remote daemon|schedd|startd}
    - Cannot query schedd
    - Failed to create socket to remote schedd
    - Timeout when trying to write to remote host
    - Unable to send security query to daemon
    - Failed to get security session information from remote daemon
    example:
    - 'HTCondorException: Unable to connect to the remote daemon'
    - 'HTCondorException: Cannot query schedd'
    - 'HTCondorException: Failed to create socket to remote schedd'
    - 'HTCondorException: Timeout when trying to write to remote host'
    - 'HTCondorException: Unable to send security query to daemon'
    - 'HTCondorException: Failed to get security session information from remote daemon'
  - source: [src/python-bindings/htcondor2/remote_param.cpp, src/python-bindings/htcondor2/loose_functions.cpp, '24.0:src/python-bindings/schedd.cpp', src/python-bindings/history_iterator.h, src/python-bindings/htcondor2/queue_connection.cpp]
    match:
    - '{Failed|Unable} to connect to daemon.'
    - Failed to {send command to|get response from} daemon
    - Unexpected response from schedd
    - Failed to request {resource requests|job information} from remote schedd
    - '{Failed|Unable} to {send|receive} end-of-message'
    - Failed to {begin|abort} transaction.
    - Failed to get EOM {after ad|from schedd}
    - Failed to send target.
    generic: true
    example:
    - |
      import htcondor2
      HTCondorException: Failed to connect to daemon.
    - |
      import htcondor2
      HTCondorException: Failed to send command to daemon
    - |
      import htcondor2
      HTCondorException: Unexpected response from schedd
    - |
      import htcondor2
      HTCondorException: Failed to request resource requests from remote schedd
    - |
      import htcondor2
      HTCondorException: Failed to send end-of-message
    - |
      import htcondor2
      HTCondorException: Failed to begin transaction.
    - |
      import htcondor2
      HTCondorException: Failed to get EOM after ad
    - |
      import htcondor2
      HTCondorException: Failed to send target.
  - source: [src/python-bindings/htcondor2/loose_functions.cpp, bindings/python/htcondor2/_loose_functions.py]
    match:
    - Failed to deliver {keepalive|ready} message
    - CONDOR_INHERIT {not in environment|environment variable malformed}
    says: That call reports to the condor_master, and works only in a program that the master started through DAEMON_LIST.
    example:
    - 'HTCondorException: Failed to deliver keepalive message'
    - 'HTCondorException: CONDOR_INHERIT not in environment'
  - source: bindings/python/htcondor2/_dagman.py
    match: 'DagmanConnectionError: Connection to'
    says: The DAGMan job must be running, and be yours. Check it with condor_q -dag.
    example: 'HTCondorException: DagmanConnectionError: Connection to'
- id: bindings-edit-failed
  category: undetermined
  rank: outcome
  confidence: possible
  speaker: bindings
  source: src/python-bindings/htcondor2/schedd.cpp
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: The schedd did not edit or act on the jobs that the script named, and the exception does not say why.
  steps:
  - do: Try the same constraint with condor_q. If it finds the jobs, SchedLog for that time has the reason.
  messages:
  - match: Unable to edit job
    says: No such job is in the queue any more, it is not yours, the attribute is protected, or the value is not a valid expression. A string needs its quotes, in the value as on the + line that set it; classad.quote() adds them.
    example: 'HTCondorException: Unable to edit job'
  - match: Error when performing action on the schedd
    says: The schedd could not be reached or refused you, or no job fits. Try the same selection with Schedd.query(); you may act only on your own jobs.
    example: 'HTCondorException: Error when performing action on the schedd'
- id: bindings-request-refused
  category: user-action
  rank: general
  confidence: likely
  speaker: bindings
  source: 24.0:src/python-bindings/schedd.cpp
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: The daemon did not carry out a request from the Python bindings.
  messages:
  - source: [src/python-bindings/htcondor2/schedd.cpp, '24.0:src/python-bindings/schedd.cpp']
    match:
    - '{Job|Project|User} action not implemented'
    - '{Enable|Disable} Projects not implemented'
    - mixed users and projects not implemented
    - edit_multiple is not implemented
    says: The bindings do not offer that action. Act on users and projects in separate calls, or use the command-line tool.
    example:
    - 'HTCondorException: Job action not implemented'
    - 'HTCondorException: Enable Projects not implemented'
    - 'HTCondorException: mixed users and projects not implemented'
    - 'HTCondorException: edit_multiple is not implemented'
  - match: Cannot delete job attributes by constraint
    says: Name the jobs by id, or set the attribute to undefined.
    example: 'HTCondorException: Cannot delete job attributes by constraint'
  - source: src/python-bindings/htcondor2/startd.cpp
    match: Startd failed {send to vacate|to process rehome}
    says: That needs ADMINISTRATOR access to the machine, and a slot that is claimed. StartLog has the reason.
    example: 'HTCondorException: Startd failed send to vacate'
  - source: [src/python-bindings/htcondor2/startd.cpp, '24.0:src/python-bindings/claim.cpp']
    match:
    - Startd failed to {release|activate|deactivate|suspend|renew|resume} claim
    - Failed to request claim from startd
    - Startd did not return a ClaimId
    - No claim set for object
    says: 'These calls are for computing on demand: requestCOD() must succeed first, and you must be in VALID_COD_USERS there. htcondor2 no longer has them.'
    example:
    - 'HTCondorException: Startd failed to release claim'
    - 'HTCondorException: Failed to request claim from startd'
    - 'HTCondorException: Startd did not return a ClaimId'
    - 'HTCondorException: No claim set for object'
  - source: src/python-bindings/htcondor2/schedd.cpp
    match: Unable to determine proxy expiration time
    says: The file given to refreshGSIProxy() is not a readable proxy. Check it with voms-proxy-info -file.
    example: 'HTCondorException: Unable to determine proxy expiration time'
  - source: src/python-bindings/htcondor2/collector.cpp
    match: Startd-with-ack protocol
    says: Advertise with UPDATE_STARTD_AD, which needs no acknowledgement.
    example: 'HTCondorException: Startd-with-ack protocol'
  - match:
    - Not currently negotiating with schedd
    - Already started negotiation for this session
    - Tried to continue negotiation after disconnect
    - Failed to start negotiation with remote schedd
    says: Each Schedd.negotiate() serves one round, inside its "with" block, and needs NEGOTIATOR access.
    example:
    - 'HTCondorException: Not currently negotiating with schedd'
    - 'HTCondorException: Already started negotiation for this session'
    - 'HTCondorException: Tried to continue negotiation after disconnect'
    - 'HTCondorException: Failed to start negotiation with remote schedd'
  - source: bindings/python/htcondor2/_dagman.py
    match: No valid throttle specified
    says: Pass at least one limit to change, as a whole number.
    example: 'HTCondorException: No valid throttle specified'
- id: bindings-credential
  category: credential
  speaker: bindings
  source: bindings/python/htcondor2/_credd.py
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: The Python bindings could not store or fetch the credential.
  messages:
  - match: No credential supplied but SEC_CREDENTIAL_PRODUCER not set
    says: Pass the credential's bytes, or run this on an access point whose configuration names a producer.
    example: 'HTCondorException: No credential supplied but SEC_CREDENTIAL_PRODUCER not set'
  - source: src/python-bindings/htcondor2/credd.cpp
    match:
    - could not run credential producer
    - credential producer {did not exit|non-zero exit code|did not produce}
    says: The program in SEC_CREDENTIAL_PRODUCER failed, usually for want of a Kerberos ticket. Run kinit, and try that program by hand.
    example:
    - 'HTCondorException: could not run credential producer'
    - 'HTCondorException: credential producer did not exit'
  - source: [bindings/python/htcondor2/_credd.py, src/python-bindings/htcondor2/credd.cpp]
    match:
    - could not locate CredD
    - failed to connect to credd
    says: No credd answers. Check that CREDD is in DAEMON_LIST on the access point, or pass its ad to Credd().
    example:
    - 'HTCondorException: could not locate CredD'
    - 'HTCondorException: failed to connect to credd'
  - match:
    - request has no 'Service' attribute
    - invalid {services argument|service arg}
    says: Each request must name its OAuth service, as a ClassAd with Service, or as a plain name where the call takes one.
    example:
    - 'HTCondorException: request has no ''Service'' attribute'
    - 'HTCondorException: invalid services argument'
  - match: invalid credtype
    says: Use CredType.Kerberos or CredType.OAuth there; passwords have calls of their own.
    example: 'HTCondorException: invalid credtype'
  - source: src/python-bindings/htcondor2/credd.cpp
    match: invalid user argument
    says: Give the user as name@domain, or None for yourself.
    example: 'HTCondorException: invalid user argument'
  - source: [src/python-bindings/EXCEPTIONS, '24.0:src/python-bindings/credd.cpp']
    match:
    - '{password|credential} may not be empty'
    - in {a form usable by Credd binding|usable format for python bindings}
    generic: true
    says: Pass a password as a non-empty str, and any other credential as non-empty bytes.
    example:
    - |
      import htcondor2
      HTCondorException: password may not be empty
    - |
      import htcondor2
      HTCondorException: in a form usable by Credd binding
  - source: 24.0:src/python-bindings/secman.cpp
    match: Timed out waiting for token approval
    says: No admin approved the request in time. Have one run condor_token_request_approve, and wait longer in result().
    example: 'HTCondorException: Timed out waiting for token approval'
  - source: [src/python-bindings/htcondor2/credd.cpp, bindings/python/htcondor2/_credd.py]
    match:
    - failed to {put request|get reply} ad
    - failed to end {request|reply} message
    - invalid reply ClassAd
    - 'HTCondorException: {startCommand failed|communication failure}'
    generic: true
    says: The credd refused or dropped the request. CredLog has the reason.
    example:
    - |
      import htcondor2
      HTCondorException: failed to put request ad
    - |
      import htcondor2
      HTCondorException: failed to end request message
    - |
      import htcondor2
      HTCondorException: invalid reply ClassAd
    - |
      import htcondor2
      HTCondorException: startCommand failed
- id: bindings-event-log
  category: file-access
  speaker: bindings
  source: ['24.0:src/python-bindings/JobEventLog.cpp', src/python-bindings/htcondor2/job_event_log.cpp]
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: The Python bindings could not read the job event log.
  messages:
  - match:
    - JobEventLog not initialized
    - Could not initialize JobEventLog
    says: The file does not exist yet, or cannot be opened. Check the path on the "log" line; on AFS the schedd cannot create it unless the job was sent with your Kerberos credential.
    example:
    - 'HTCondorException: JobEventLog not initialized'
    - 'HTCondorException: Could not initialize JobEventLog'
  - source: ['24.0:src/python-bindings/JobEventLog.cpp', '24.0:src/python-bindings/event.cpp']
    match:
    - ULOG_RD_ERROR in file
    - Unable to parse input stream into a HTCondor event
    says: An event is damaged or half written, as on NFS or a full disk, or the file is no event log. Try again, and keep the log on a local disk.
    example:
    - 'HTCondorException: ULOG_RD_ERROR in file'
    - 'HTCondorException: Unable to parse input stream into a HTCondor event'
- id: classad-value-unusable
  category: user-action
  speaker: bindings
  source: 24.0:src/python-bindings/classad.cpp
  explains: [program-exception, python-traceback, bindings-call-failed]
  summary: A ClassAd expression could not be turned into the Python value that the script asked for.
  messages:
  - match:
    - Unable to convert {expression to numeric type|string to integer}
    - '{Overflow|Underflow} when converting to integer'
    says: It is undefined, a string or out of range. Evaluate it in its ad with ad.eval(name), and test the result before int() or float().
    example:
    - 'ClassAdValueError: Unable to convert expression to numeric type'
    - 'ClassAdValueError: Overflow when converting to integer'
  - source: ['24.0:src/python-bindings/classad_module_impl.cpp', '24.0:src/python-bindings/classad.cpp', src/python-bindings/classad2/classad.cpp]
    match:
    - Expression evaluated to ClassAd ERROR value
    - 'ClassAdEvaluationError: Unable to evaluate expression'
    - Failed to evaluate convertible expression
    - Unable to flatten expression
    says: Usually it mixes types, such as a string and a number, or refers to itself. Print it, and evaluate its parts.
    example:
    - 'ClassAdValueError: Expression evaluated to ClassAd ERROR value'
    - 'ClassAdValueError: ClassAdEvaluationError: Unable to evaluate expression'
    - 'ClassAdValueError: Failed to evaluate convertible expression'
    - 'ClassAdValueError: Unable to flatten expression'
  - match: ClassAd expression is unsubscriptable
    says: Only a list or a nested ad takes [ ]. Call eval() first, and check the type.
    example: 'ClassAdValueError: ClassAd expression is unsubscriptable'
  - source: src/python-bindings/classad2/classad.cpp
    match:
    - Invalid string to unquote
    - String does not parse to {a |}ClassAd {string |}literal
    - ClassAd literal is not {a |}string value
    says: unquote() takes one string literal with its double quotes. A value that was read from an ad is already unquoted.
    example:
    - 'ClassAdValueError: Invalid string to unquote'
    - 'ClassAdValueError: String does not parse to a ClassAd string literal'
    - 'ClassAdValueError: ClassAd literal is not a string value'
  - source: [bindings/python/classad2/_class_ad.py, '24.0:src/python-bindings/classad_parsers.cpp']
    match:
    - Can not look ahead in stream; you must explicitly
    - Stream cannot rewind; must explicitly
    - Unable to determine if input is old or new classad
    says: The format cannot be guessed from a pipe. Pass the parser argument, or read the text into a string first.
    example:
    - 'ClassAdValueError: Can not look ahead in stream; you must explicitly'
    - 'ClassAdValueError: Stream cannot rewind; must explicitly'
    - 'ClassAdValueError: Unable to determine if input is old or new classad'
  - source: [src/python-bindings/htcondor2/loose_functions.cpp, src/python-bindings/classad3_impl.cpp, '24.0:src/python-bindings/classad.cpp']
    match:
    - Unable to determine {external|internal} reference
    - Expression failed to {flatten|evaluate}
    - Cannot operate on an invalid ExprTree
    says: The expression is empty, or refers to itself. Print it, and try its parts.
    example:
    - 'ClassAdValueError: Unable to determine external reference'
    - 'ClassAdValueError: Expression failed to flatten'
    - 'ClassAdValueError: Cannot operate on an invalid ExprTree'
