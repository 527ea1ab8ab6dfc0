origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=7613
truth: The helper script looked for condor_docker_enter only in /usr/bin, and HTCondor was installed elsewhere;
  fixed in 8.8.9.
category: [container, config]
mentions: [link|8\.8\.9]
