"""Gather a job's evidence on the access point, with the caller's rights, changing nothing.

For the command line only: whoever writes to a chat or mail channel must not see others' jobs.
"""
