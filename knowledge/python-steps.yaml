# The commands that steps give, as calls of the Python bindings. {first} and {second} are the
# command's arguments after the job.
python_steps:
- tool: condor_qedit
  call: schedd.edit("{constraint}", "{first}", "{second}")
- tool: condor_release
  call: schedd.act(htcondor2.JobAction.Release, "{constraint}")
- tool: condor_hold
  call: schedd.act(htcondor2.JobAction.Hold, "{constraint}")
- tool: condor_rm
  call: schedd.act(htcondor2.JobAction.Remove, "{constraint}")
- tool: condor_q
  call: print(schedd.query("{constraint}", [{attributes}]))
- tool: condor_history
  call: print(list(schedd.history("{constraint}", [{attributes}], match=1)))
