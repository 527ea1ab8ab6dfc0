origin: written from memory in the style of public reports; model-labelled
truth: Apptainer is told to bind /ceph/projects, which the new nodes lack.
category: [container]
mentions: [/ceph/projects, bind|mount]
