origin: https://github.com/htcondor/htmap/issues/139
truth: container_image = the image, in the container universe.
category:
- lookup
mentions:
- container_image|SingularityImage
