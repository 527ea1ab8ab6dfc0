origin: https://pwiki.pic.es/index.php?direction=prev&oldid=341&title=HTCondor
truth: Set accounting_group.
category:
- lookup
mentions:
- accounting_?group
