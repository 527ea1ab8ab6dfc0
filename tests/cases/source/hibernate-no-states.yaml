origin: HTCondor 25.14, src/condor_startd.V6/ResMgr.cpp
truth: 'HIBERNATE asks for sleep but the machine reports no sleep states.'
category: [config]
mentions: ['HIBERNATION_|power/state|BIOS|firmware|condor_power_state|virtual']
