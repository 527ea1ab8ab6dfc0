origin: built around a message in HTCondor's programs; model-labelled
truth: deferral_time takes Unix epoch seconds, not a date string.
category: [submit-error]
mentions: [deferral_time, epoch|Unix time|seconds since|timestamp|integer]
