origin: HTCondor 23.9.6, ShadowLog
truth: alice ran condor_vacate_job. The ShadowLog shows only that the shadow was sent SIGTERM and the job was evicted.
category: [user-action, eviction, undetermined]
codes: ['shadow-exit:107']
not_codes: ['job-exit:107']
mentions: ['condor_vacate|SchedLog|Start(d)?Log|startd.{0,12}log']
