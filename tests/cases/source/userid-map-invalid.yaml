origin: HTCondor 25.14, src/condor_utils/passwd_cache.unix.cpp
truth: 'USERID_MAP takes name=uid,gid with numbers; a group name is fatal.'
category: [config]
mentions: ['numeric|number|uid,\s?gid']
