origin: written from memory of public reports; model-labelled
truth: The executable on the shared file system lacks the run bit or is not accessible to the job's user.
category: [executable]
codes: ['errno:13']
mentions: [chmod|permission|execut(e|able) bit]
