origin: written from memory of public reports; model-labelled
truth: The image is private or misnamed, so the worker cannot pull it.
category: [container]
mentions: [rmendez/qiime-tools|image, private|name|exist|login|access]
