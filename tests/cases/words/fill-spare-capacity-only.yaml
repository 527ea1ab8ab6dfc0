origin: https://github.com/APSIMInitiative/APSIM710/issues/975
truth: nice_user = true gives the jobs the lowest priority.
category:
- lookup
mentions:
- nice_?user
