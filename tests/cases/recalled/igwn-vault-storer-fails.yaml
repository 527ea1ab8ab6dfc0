origin: written from memory in the style of public reports; model-labelled
truth: The credential storer could not get a vault token for the job because the cron session has no Kerberos ticket.
category: [credential]
mentions: [kinit|kerberos|keytab|htgettoken]
