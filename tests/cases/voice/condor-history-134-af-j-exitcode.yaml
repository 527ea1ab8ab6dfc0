origin: model-written
category: [success]
mentions: [normal|success|nothing|exit code 0]
