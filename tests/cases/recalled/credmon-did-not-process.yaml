origin: written from memory in the style of public reports; model-labelled
truth: The credential monitor is not running or not processing the stored Kerberos credential.
category: [credential]
mentions: [credmon]
