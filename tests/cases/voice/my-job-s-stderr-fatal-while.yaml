origin: model-written
category: [container]
mentions: [image|apptainer|singularity]
