origin: HTCondor 25.14, src/condor_utils/file_transfer.cpp
truth: 'The plugin printed nothing when asked what it supports, so its URL schemes are not offered.'
category: [config, input-transfer, output-transfer]
mentions: ['by hand|FILETRANSFER_PLUGINS|run.{0,60}-classad|plugin -classad|> -classad']
