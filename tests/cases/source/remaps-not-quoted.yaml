origin: HTCondor 25.14, src/condor_utils/submit_utils.cpp
truth: 'This schedd needs the value in double quotes.'
category: [submit-error]
mentions: ['double quot|in quot|" ?.{0,30}=.{0,30}"']
