# What `use POLICY : NAME` sets, as far as stopping jobs goes. Long expressions are given in words.
templates:
- name: ALWAYS_RUN_JOBS
  sets:
    WANT_SUSPEND: False
    SUSPEND: False
    PREEMPT: False
    KILL: False
    PREEMPTION_REQUIREMENTS: False
- name: DESKTOP
  sets:
    WANT_SUSPEND: true for most jobs
    SUSPEND: true while the keyboard or CPU is busy
    PREEMPT: true after a long suspension
    KILL: False
- name: UWCS_DESKTOP
  sets:
    WANT_SUSPEND: true for most jobs
    SUSPEND: true while the keyboard or CPU is busy
    PREEMPT: true after a long suspension
    PREEMPTION_REQUIREMENTS: true after an hour if the other user has a much better priority
- name: LIMIT_JOB_RUNTIMES
  sets:
    PREEMPT: true past the run-time limit
- name: PREEMPT_IF
  sets:
    PREEMPT: $(1) || $(PREEMPT)
- name: WANT_HOLD_IF
  sets:
    PREEMPT: $(1) || $(PREEMPT)
    WANT_HOLD: $(1) || $(WANT_HOLD)
- name: PREEMPT_IF_MEMORY_EXCEEDED
  sets:
    PREEMPT: $(MEMORY_EXCEEDED) || $(PREEMPT)
- name: HOLD_IF_MEMORY_EXCEEDED
  sets:
    PREEMPT: $(MEMORY_EXCEEDED) || $(PREEMPT)
    WANT_HOLD: $(MEMORY_EXCEEDED) || $(WANT_HOLD)
- name: PREEMPT_IF_CPUS_EXCEEDED
  sets:
    PREEMPT: $(CPU_EXCEEDED) || $(PREEMPT)
- name: HOLD_IF_CPUS_EXCEEDED
  sets:
    PREEMPT: $(CPU_EXCEEDED) || $(PREEMPT)
    WANT_HOLD: $(CPU_EXCEEDED) || $(WANT_HOLD)
- name: PREEMPT_IF_DISK_EXCEEDED
  sets:
    PREEMPT: $(DISK_EXCEEDED) || $(PREEMPT)
- name: HOLD_IF_DISK_EXCEEDED
  sets:
    PREEMPT: $(DISK_EXCEEDED) || $(PREEMPT)
    WANT_HOLD: $(DISK_EXCEEDED) || $(WANT_HOLD)
- name: PREEMPT_IF_RUNTIME_EXCEEDS
  sets:
    PREEMPT: $(RUNTIME_EXCEEDED) || $(PREEMPT)
- name: HOLD_IF_RUNTIME_EXCEEDS
  sets:
    PREEMPT: $(RUNTIME_EXCEEDED) || $(PREEMPT)
    WANT_HOLD: $(RUNTIME_EXCEEDED) || $(WANT_HOLD)
