"""Who printed each line, and how sure we are of it."""
