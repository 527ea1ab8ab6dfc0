origin: model-written
category: [job-environment, config, lookup, undetermined, submit-error]
mentions: [htcondor|bindings|pip]
never: ['^(?!If you did see).*(?:job''s program|execution point)']
