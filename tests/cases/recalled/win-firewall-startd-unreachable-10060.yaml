origin: written from memory in the style of public reports; model-labelled
truth: Inbound connections to the PCs time out, most likely Windows Firewall. The standard universe starter does not
  exist on Windows and that line is harmless.
category: [network]
mentions: [firewall]
