origin: https://github.com/htcondor/htcondor/pull/2575 (its topic, retold as a question)
truth: Under cgroups cached pages are charged to the job; newer versions discount them (CGROUP_IGNORE_CACHE_MEMORY).
category:
- lookup
- memory
- undetermined
mentions:
- CGROUP_IGNORE_CACHE_MEMORY|(page|file|disk|file ?system) cache|cached
