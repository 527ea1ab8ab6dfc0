origin: model-written
category: [executable]
codes: ['hold:6']
mentions: [interpreter|CRLF|line ending|#!]
never: [input]
