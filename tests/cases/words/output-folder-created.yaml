origin: topic from CERN's batch guide (via a site note); question written for this set
truth: No; create them first.
category:
- lookup
mentions:
- mkdir|must (already )?exist|(not|n't) create|create (them|it|the director)
