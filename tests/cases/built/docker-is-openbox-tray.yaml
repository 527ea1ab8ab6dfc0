origin: built around a message in HTCondor's programs; model-labelled
truth: The installed docker program is a desktop system tray, not Docker Engine. Install docker.io or docker-ce and point
  DOCKER at it.
category: [container, config]
mentions: [OpenBox|docker\.io|docker-ce|Docker Engine]
