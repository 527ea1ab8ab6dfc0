origin: built around a message in HTCondor's programs; model-labelled
truth: The node has no working Singularity or Apptainer, or SINGULARITY does not point at it.
category: [container, config]
mentions: [singularity|apptainer, 'install|SINGULARITY ?=|condor_config_val|path']
