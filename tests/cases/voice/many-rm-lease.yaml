origin: written for this set
truth: One job lost its machine; another was removed.
category:
- disconnect
- user-action
mentions:
- reconnect|lease
- condor_rm|remov
