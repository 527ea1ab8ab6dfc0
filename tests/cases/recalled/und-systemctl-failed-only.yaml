origin: written from memory in the style of public reports; model-labelled
truth: The service did not start, and the paste does not say why.
category: [undetermined, daemon-failure]
not_codes: ['job-exit:1']
mentions: [MasterLog|journalctl]
