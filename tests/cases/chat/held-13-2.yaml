origin: model-written
category: [lookup, input-transfer, undetermined]
mentions: [input|condor_q]
