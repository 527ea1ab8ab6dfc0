origin: written from memory of public reports; model-labelled
truth: Unprivileged user namespaces are disabled on that worker, so the container cannot start.
category: [container]
mentions: [namespace]
