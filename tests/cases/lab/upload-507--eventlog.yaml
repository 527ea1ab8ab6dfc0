origin: HTCondor 23.9.6, job event log
truth: transfer_output_remaps sends result.h5 to a web server, which answered 507 Insufficient Storage.
category: [output-transfer]
codes: ['hold:12']
not_codes: ['errno:1']
mentions: [result\.h5, '507']
