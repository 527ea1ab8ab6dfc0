origin: model-written
category: [lookup, success]
codes: ['shadow-exit:100', 'shadow-exit:115']
mentions: [claim]
