origin: https://github.com/cms-sw/genproductions/issues/2101
truth: The Python that the gridpack script used could not import the bindings after the site changed its submit nodes. Seen.
category: [job-environment]
mentions: [PYTHONPATH|bindings]
