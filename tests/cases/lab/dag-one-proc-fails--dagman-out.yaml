origin: HTCondor 23.9.6, dagman.out
truth: One of node shards' four jobs exited 9, so DAGMan removed the other three and failed the node.
category: [job-error]
codes: ['job-exit:9']
not_codes: ['signal:9']
mentions: [shards]
