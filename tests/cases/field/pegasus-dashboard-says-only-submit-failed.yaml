origin: https://github.com/pegasus-isi/pegasus/issues/1281
truth: DAGMan could not submit the node, and Pegasus does not pass on why. Seen.
category: [undetermined]
mentions: ['dagman\.out']
