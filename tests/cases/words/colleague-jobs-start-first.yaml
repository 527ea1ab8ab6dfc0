origin: https://pwiki.pic.es/index.php?direction=prev&oldid=341&title=HTCondor
truth: Fair share orders users by recent usage; condor_userprio shows it.
category:
- lookup
mentions:
- condor_userprio|fair.?share|user priorit
