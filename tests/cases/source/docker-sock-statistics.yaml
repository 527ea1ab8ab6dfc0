origin: HTCondor 25.14, src/condor_utils/docker-api.cpp
truth: 'The starter cannot reach Docker''s socket, so usage is not reported.'
category: [container, config, success]
mentions: ['usage|statistics|docker group']
