origin: written from memory of public reports; model-labelled
truth: The node job was removed because its DAGMan job was removed; who removed that is in the DAGMan job's own log.
category: [user-action, dag, undetermined]
mentions: [DAG, '90417']
