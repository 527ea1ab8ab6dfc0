origin: written from memory in the style of public reports; model-labelled
truth: The collector that was asked has no schedd under the name given; compare with condor_status -schedd.
category: [network, config, undetermined]
mentions: [schedd, 'condor_(ce_)?status|name']
