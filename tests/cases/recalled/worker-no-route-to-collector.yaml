origin: written from memory of public reports; model-labelled
truth: The worker cannot reach the collector's port, typically because firewalld rejects it.
category: [network]
codes: ['errno:113']
mentions: [firewall|route, '9618']
