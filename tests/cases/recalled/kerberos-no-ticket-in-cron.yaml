origin: written from memory of public reports; model-labelled
truth: The cron job has no Kerberos ticket.
category: [auth, credential]
mentions: [kinit|ticket|keytab]
