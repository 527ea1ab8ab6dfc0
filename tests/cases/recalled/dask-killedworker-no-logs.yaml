origin: written from memory of public reports; model-labelled
truth: Dask lost its workers; nothing shows how the HTCondor jobs ended. The job log or condor_history would.
category: [undetermined]
mentions: [condor_history|condor_q|event log|job log|user log|log_directory]
