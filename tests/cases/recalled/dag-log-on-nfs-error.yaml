origin: written from memory of public reports; model-labelled
truth: DAGMan refuses a node log on NFS under this configuration.
category: [dag, config, file-access]
mentions: [NFS, local|NFS_IS_ERROR]
