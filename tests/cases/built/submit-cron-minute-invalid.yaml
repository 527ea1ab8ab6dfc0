origin: built around a message in HTCondor's programs; model-labelled
truth: cron_day_of_week takes numbers, not day names.
category: [submit-error]
mentions: ['cron_?day_?of_?week', 'number|numeric|integer|digit|0.{1,4}[67]']
