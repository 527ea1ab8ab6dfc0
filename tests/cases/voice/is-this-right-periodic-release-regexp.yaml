origin: model-written
category: [lookup, undetermined, submit-error, success, job-policy]
never: ['^(?!If you did see).*(?:was held)']
