origin: HTCondor 25.14, src/condor_startd.V6/VolumeManager.cpp
truth: 'cryptsetup failed on the job''s logical volume.'
category: [disk, config, daemon-failure]
mentions: ['cryptsetup|dm.crypt']
