origin: written from memory in the style of public reports; model-labelled
truth: HTCondor ran the job; the dask worker exited 1 because it could not reach the dask scheduler's port.
category: [job-error, network]
codes: ['job-exit:1']
mentions: [8786|timed out|connect]
