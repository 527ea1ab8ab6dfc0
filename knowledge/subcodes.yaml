# How to read a subcode that codes/subcode.yaml does not list: the tables to try, for each hold or
# vacate code. A raw wait status below `least_wait_status` would be mistaken for an errno.
subcodes:
- under: [6, 7, 8, 9, 10, 14]
  kinds: [errno, windows-error]
- under: [12, 13]
  kinds: [errno, wait-status, windows-error]
  least_wait_status: 256
- under: [36]
  kinds: [wait-status]
