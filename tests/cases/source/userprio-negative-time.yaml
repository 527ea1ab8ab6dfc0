origin: HTCondor 25.14, src/condor_tools/user_prio.cpp
truth: '-setbegin takes seconds since the epoch, not a negative offset.'
category: [submit-error, user-action]
mentions: ['negative|epoch|1970|positive|Unix time']
