origin: written from memory of public reports; model-labelled
truth: The submit host's name is not in the UID_DOMAIN it claims, so the job runs as nobody; fix DNS or set TRUST_UID_DOMAIN.
category: [config, auth]
mentions: [UID_DOMAIN]
