origin: built around a message in HTCondor's programs; model-labelled
truth: The LVM thin pool behind the node's scratch volumes filled up; the jobs are not at fault.
category: [disk]
mentions: ['thin.?pool|LVM']
never: [memory]
