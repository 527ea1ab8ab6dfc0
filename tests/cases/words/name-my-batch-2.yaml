origin: https://github.com/grid-control/grid-control/pull/59
truth: Set batch_name, or condor_submit -batch-name.
category:
- lookup
mentions:
- batch[_-]?name
