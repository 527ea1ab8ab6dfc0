origin: written for this set
truth: The job succeeded; the POST script failed the node.
category:
- dag
not_codes:
- job-exit:3
mentions:
- POST
