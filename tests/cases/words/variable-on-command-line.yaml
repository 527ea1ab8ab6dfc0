origin: written for this set
truth: condor_submit name=value, or -append.
category:
- lookup
mentions:
- -append|condor_submit[^\n]{0,40}\w>?=\S|condor_submit -a\b
