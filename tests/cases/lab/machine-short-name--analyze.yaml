origin: HTCondor 23.9.6, condor_q -better-analyze
truth: The job requires Machine == "ap1", but the attribute holds the full name ap1.example.org.
category: [no-match]
mentions: ['Machine\s*==|full(y.qualified)? (host ?|domain )?name|FQDN']
