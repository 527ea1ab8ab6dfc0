# The last resort: a line that no message covers, in words that are short of an error.
causes:
- id: setting-mentioned
  category: config
  confidence: possible
  rank: harmless
  when: names-setting
  summary: I do not know this message, but it names the setting {setting}, which is the place to start.
  steps:
  - do: 'See its value and where it is set:'
    run: condor_config_val -v {setting}
    admin: true
  source: docs/admin-manual/introduction-to-configuration.rst
  example: 01/02/27 10:00:00 forcibly dequeueing an entry, because it is older than MAX_TRANSFER_QUEUE_AGE=7200s.
- id: unknown-message
  category: undetermined
  confidence: possible
  rank: harmless
  when: notable
  without: names-setting
  summary: I do not know these messages, and none is plainly an error. The line below looks the most telling.
  steps:
  - do: Send me about 20 lines before and after it[[ in {log}]], and say what you expected to happen.
  where: {log: any}
  source: docs/admin-manual/logging.rst
  example: |
    ==> StartLog <==
    01/02/27 10:00:00 WARNING: the widget was late

messages:
- fact: notable
  match: "{warning|ignoring|forcibly|too long|too old|rejecting|refusing|revoked|expired|illegal|prohibited|missing|bad |hung|unexpected|out of |does not|doesn't|did not|no longer|evicting|cancelling|exceed|violation|attempt to|must be|appears to|disabled|killed|greater than|older than}"
  generic: true
  source: src/condor_utils/dprintf.cpp
  example: 'WARNING: the widget was late'
