origin: HTCondor 25.14, src/condor_startd.V6/claim.cpp
truth: 'The COD claim was not renewed within its lease.'
category: [claim, disconnect, time-limit, user-action]
mentions: ['renew']
