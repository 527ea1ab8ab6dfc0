origin: topic from CERN's batch guide (via a site note); question written for this set
truth: output_destination or URL remaps.
category:
- lookup
mentions:
- output_destination|transfer_output_remaps
