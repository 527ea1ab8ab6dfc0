origin: written from memory in the style of public reports; model-labelled
truth: The submit host has run out of memory and the schedd cannot fork more shadows; add memory or lower MAX_JOBS_RUNNING.
category: [daemon-failure, memory]
not_codes: ['hold:12']
mentions: [shadow, 'MAX_JOBS_RUNNING|(submit (host|machine|node)|access point|schedd).{0,100}memory|memory.{0,100}(submit
    (host|machine|node)|access point|schedd)']
