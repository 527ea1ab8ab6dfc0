origin: written from memory of public reports; model-labelled
truth: The job was not on a machine at its deferral time; a deferral window would allow a late start.
category: [time-limit]
codes: ['hold:20']
mentions: [deferral_window|cron_window|window]
