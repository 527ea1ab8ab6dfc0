origin: written from memory in the style of public reports; model-labelled
truth: The CE removes jobs that have been held for a day. Why they were held is not in the paste; LastHoldReason in the
  history would tell.
category: [job-policy]
mentions: [SYSTEM_PERIODIC_REMOVE, 'Hold_?Reason|hold reason|why .{0,30}(held|hold)']
