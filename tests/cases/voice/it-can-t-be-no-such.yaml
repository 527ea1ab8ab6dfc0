origin: model-written
category: [executable]
mentions: [interpreter|#!|line ending|CRLF]
