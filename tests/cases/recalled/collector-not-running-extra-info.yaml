origin: written from memory of public reports; model-labelled
truth: 'Nothing answers on the collector''s port: it is not running or is blocked.'
category: [network, daemon-failure]
mentions: [collector, running|firewall|DAEMON_LIST|COLLECTOR_HOST|CONDOR_HOST]
