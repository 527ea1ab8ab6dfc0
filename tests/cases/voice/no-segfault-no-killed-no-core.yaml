origin: model-written
category: [undetermined, lookup, job-error]
never: ['^(?!If you did see).*(?:segv|segmentation|crash)']
