origin: built around a message in HTCondor's programs; model-labelled
truth: The upload of input files never finished, and the schedd itself removed the job.
category: [input-transfer, user-action, time-limit]
mentions: [spool, resubmit|again|upload|finish|complet]
