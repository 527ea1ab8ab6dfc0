origin: HTCondor 23.9.6, condor_submit
truth: The requirements expression compares with = in place of ==.
category: [submit-error]
mentions: [requirements, 'OpSysMajorVer ?== ?9|single .?=|(use|not|with|of|write|needs?) .?==|==.? (to compare|not|for)']
