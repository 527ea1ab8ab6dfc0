origin: written from memory in the style of public reports; model-labelled
truth: when_to_transfer_output is still set although should_transfer_files is NO; remove it.
category: [submit-error]
mentions: ['when_?to_?transfer_?output', 'should_?transfer_?files']
