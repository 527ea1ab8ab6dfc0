origin: written from memory in the style of public reports; model-labelled
truth: Unprivileged user namespaces are disabled on those workers, so Apptainer cannot start.
category: [container]
not_codes: ['job-exit:37']
mentions: [namespace]
