origin: written from memory of public reports; model-labelled
truth: condor_submit does not search PATH; the executable must be a path to a file.
category: [submit-error, executable]
mentions: [path, Rscript]
