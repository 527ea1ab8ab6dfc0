origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5775
truth: One job (slot1_6) used 17 GB against a 2 GB limit and exhausted the parent cgroup; the OOM event reached
  every job on the node, so jobs below their limits were held too.
category:
- memory
mentions:
- slot1_6|17,?469|(another|other|one) job|(machine|node|parent|host).{0,60}(out of|ran out|short of|exhaust)|below|under
  (its|their|the) limit
