origin: HTCondor 23.9.6, condor_submit
truth: universe = container without a container_image.
category: [submit-error, container]
mentions: [container_image]
