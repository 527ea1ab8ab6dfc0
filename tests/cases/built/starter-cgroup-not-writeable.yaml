origin: built around a message in HTCondor's programs; model-labelled
truth: The starter cannot write to the cgroup tree, so it sets no cgroup limits. The container needs a writable, delegated
  cgroup.
category: [config, container]
mentions: [cgroup, writ|delegat|privileg]
never: ['(exceeded|went over|used more).{0,30}memory']
