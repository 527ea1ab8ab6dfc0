origin: HTCondor 25.14, src/condor_utils/uids.cpp
truth: 'The job''s account has uid or gid 0.'
category: [config, auth, submit-error]
mentions: ['ordinary|non-root|another (user|account)|(uid|gid|group) (of )?0|as root']
