origin: written from memory of public reports; model-labelled
truth: The working directory is on a mapped drive letter, which the service's session does not have; use a UNC path or
  a local folder.
category: [file-access]
mentions: [UNC|mapped|drive|share]
