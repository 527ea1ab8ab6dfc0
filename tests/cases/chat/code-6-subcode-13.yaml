origin: model-written
category: [lookup, executable]
codes: ['hold:6', 'errno:13']
not_codes: ['hold:13']
mentions: [permission|execut]
