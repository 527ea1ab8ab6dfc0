origin: written from memory in the style of public reports; model-labelled
truth: The submit file uses $$(OpSysVersion), which the matched machine ad does not define (the attribute is OpSysVer).
category: [submit-error]
not_codes: ['job-exit:0']
mentions: [OpSysVersion, machine|slot]
