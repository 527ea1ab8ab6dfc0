origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=3361
truth: 'With USE_NFS the shadow answered a chirp request with a local: URL that the starter cannot open; fixed in
  7.8.7.'
category: [config]
mentions: [USE_NFS]
