origin: written for this set
truth: A POST script decides the node's result.
category:
- lookup
mentions:
- SCRIPT\s+POST|POST.script
