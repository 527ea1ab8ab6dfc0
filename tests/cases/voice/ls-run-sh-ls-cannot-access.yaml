origin: model-written
category: [submit-error, file-access, executable]
mentions: [executable|run.sh]
