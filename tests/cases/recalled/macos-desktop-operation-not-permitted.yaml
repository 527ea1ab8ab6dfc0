origin: written from memory in the style of public reports; model-labelled
truth: macOS privacy protection keeps the daemons out of ~/Documents. Move the job elsewhere or grant Full Disk Access.
category: [file-access]
codes: ['hold:7']
mentions: [/Users/user1/Documents|standard output|stdout, Full Disk Access|privacy|\bTCC\b|(another|different|other)
    (directory|folder|location)|elsewhere|outside]
