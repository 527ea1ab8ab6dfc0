origin: HTCondor 23.9.6, job event log
truth: The owner ran condor_vacate_job. The eviction event gives no reason, so the paste cannot show that.
category: [undetermined, eviction]
mentions: [StartLog|ShadowLog|VacateReason]
