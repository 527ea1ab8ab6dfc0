origin: HTCondor 23.9.6, condor_q -hold
truth: The web server answered 403 Forbidden to the request for the input URL.
category: [input-transfer]
mentions: [genome\.fa, 'forbidden|permission|authori[sz]|credential|denie|refuse']
