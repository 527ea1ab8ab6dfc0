origin: written for this set
truth: CGROUP_MEMORY_LIMIT_POLICY = hard, or a hold policy.
category:
- lookup
mentions:
- CGROUP_MEMORY_LIMIT_POLICY|(HOLD|PREEMPT)_IF_MEMORY_EXCEEDED
