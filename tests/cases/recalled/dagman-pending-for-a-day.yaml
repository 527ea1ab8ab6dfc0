origin: written from memory of public reports; model-labelled
truth: DAGMan is waiting on a submitted node and has seen no event for a day; the node's job in condor_q would show why.
category: [undetermined]
mentions: [condor_q|nodes\.log|event log|job log]
