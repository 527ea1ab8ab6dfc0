origin: https://htcondor-wiki.cs.wisc.edu/index.cgi/tktview?tn=5995 (its topic, retold as a question)
truth: cron_hour, cron_minute and on_exit_remove = false.
category:
- lookup
mentions:
- cron_(hour|minute)
