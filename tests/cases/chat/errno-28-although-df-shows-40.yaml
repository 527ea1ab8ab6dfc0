origin: model-written
category: [lookup, disk]
codes: ['errno:28']
mentions: [inode|space]
