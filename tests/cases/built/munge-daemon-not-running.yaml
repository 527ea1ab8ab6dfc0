origin: built around a message in HTCondor's programs; model-labelled
truth: The client cannot reach munged, which probably did not start after the reboot.
category: [auth]
mentions: [munge, 'munged|munge.{0,30}(daemon|service|running)|(start|status) munge']
