origin: written from memory of public reports; model-labelled
truth: Snakemake says only that the HTCondor job failed; its event log and stderr would say how.
category: [undetermined, job-error]
mentions: [condor_history|event log|job log|user log|stderr|\.err\b]
