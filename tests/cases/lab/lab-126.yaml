origin: HTCondor 23.9.6, condor_status, StartLog and docker info
truth: The docker client is installed but no Docker daemon runs.
category: [container]
mentions: [docker daemon|dockerd|docker\.sock|(start|status) docker|docker service]
