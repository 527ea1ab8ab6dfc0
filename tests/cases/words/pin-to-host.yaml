origin: written for this set
truth: requirements = Machine == "name".
category:
- lookup
mentions:
- Machine\s*(==|=\?=)
