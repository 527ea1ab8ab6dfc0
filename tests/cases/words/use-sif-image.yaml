origin: topic from the University of Bonn's HTCondor course (github.com/unibonn/htcondor-bonn); question written
  for this set
truth: container_image.
category:
- lookup
mentions:
- container_image
