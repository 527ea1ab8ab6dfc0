origin: https://github.com/riga/law/issues/199
truth: stream_output and stream_error.
category:
- lookup
mentions:
- stream_(output|error)
