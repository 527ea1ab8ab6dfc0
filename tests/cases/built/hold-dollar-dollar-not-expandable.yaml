origin: built around a message in HTCondor's programs; model-labelled
truth: The matched machine has no CUDADeviceName attribute, so the $$() reference cannot be filled in. Give a default,
  fix the name or require the attribute.
category: [submit-error]
mentions: [CUDADeviceName, '(machine|slot).{0,60}(attribute|ad\b)|attribute.{0,80}(machine|slot)']
