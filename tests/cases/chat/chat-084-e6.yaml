origin: written for this set
truth: 'event:6: image size update.'
category:
- lookup
- success
- undetermined
codes:
- event:6
not_codes:
- hold:6
- signal:6
mentions:
- image.size|memory
