origin: written from memory of public reports; model-labelled
truth: The counters show repeated starts and no reason; the job's event log or the ShadowLog would.
category: [undetermined, eviction, disconnect]
mentions: [event log|job log|user log|ShadowLog|VacateReason]
