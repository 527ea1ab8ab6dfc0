origin: an analyst's log, public on GitHub
truth: The pool was full; nothing was wrong with the job's requests.
category:
- no-match
mentions:
- busy|full|wait|in use|occupied|free up|finish
