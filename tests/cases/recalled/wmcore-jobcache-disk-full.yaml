origin: written from memory in the style of public reports; model-labelled
truth: The disk that holds the JobCache on the submit host is full, so the shadow cannot write the returned report.
category: [disk, output-transfer]
codes: ['errno:28']
mentions: [space|full, access point|submit (host|machine|node|side)|/data/srv]
