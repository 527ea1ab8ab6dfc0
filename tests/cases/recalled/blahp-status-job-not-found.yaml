origin: written from memory in the style of public reports; model-labelled
truth: The blahp's status script could not get or parse the job's state from PBS. The gridmanager's clean exit afterwards
  is routine.
category: [grid]
mentions: [blah|batch system|PBS, status|qstat]
