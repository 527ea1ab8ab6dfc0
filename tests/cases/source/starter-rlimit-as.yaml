origin: HTCondor 25.14, src/condor_starter.V6.1/os_proc.cpp
truth: 'The expression did not give an integer, so no address space limit is set.'
category: [config]
mentions: ['no .{0,30}limit|without .{0,30}limit|limit is not|undefined|number|integer']
