origin: written from memory in the style of public reports; model-labelled
truth: The job was evicted and requeued; 107 is the shadow's status, not the program's. The StartLog would say why.
category: [eviction, undetermined]
codes: ['shadow-exit:107']
not_codes: ['job-exit:107']
mentions: [evict, 'Start(er)?Log|VacateReason']
