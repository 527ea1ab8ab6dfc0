origin: HTCondor 23.9.6, condor_q -hold and -af
truth: A named SYSTEM_PERIODIC_HOLD rule of the site held the job after three starts; its reason prints as undefined.
category: [job-policy]
codes: ['hold:26']
mentions: [SYSTEM_PERIODIC_HOLD]
