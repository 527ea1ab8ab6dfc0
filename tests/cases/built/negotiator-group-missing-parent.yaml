origin: built around a message in HTCondor's programs; model-labelled
truth: GROUP_NAMES lacks the parent group_physics, so the subgroup and its quota are ignored.
category: [config, no-match]
mentions: [GROUP_NAMES, parent]
