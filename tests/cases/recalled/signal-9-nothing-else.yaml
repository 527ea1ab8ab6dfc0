origin: written from memory of public reports; model-labelled
truth: Something sent SIGKILL; the paste does not show who. The kernel log or StarterLog of the node would.
category: [undetermined, job-crash, memory]
codes: ['signal:9']
mentions: [SIGKILL, StarterLog|dmesg|kernel|OOM|out.of.memory]
