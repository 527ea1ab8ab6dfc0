origin: written from memory of public reports; model-labelled
truth: The gridmanager cannot reach the remote CE; the event does not say why.
category: [grid, network]
mentions: [down|reach|contact, 'GridmanagerLog|condor_(ce_)?(ping|status|trace)|firewall|running']
