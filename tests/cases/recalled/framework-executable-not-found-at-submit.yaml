origin: written from memory in the style of public reports; model-labelled
truth: A relative executable is looked for in the directory where condor_submit runs, not next to the submit file.
category: [executable, submit-error]
not_codes: ['job-exit:1']
mentions: [condor_run\.sh, path|director]
