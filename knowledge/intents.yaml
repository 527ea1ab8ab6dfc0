# What a message in a conversation wants, apart from its subject.
intents:
- intent: thanks
  match:
  - '{thank|thx|tnx|cheers|appreciate|danke|merci|gracias|grazie|obrigad|:pray:|:+1:|:tada:}'
  - '{that|it|this}{ has|} {worked|works|fixed|did it|did the trick|solved|helped|was it}'
  - '{works|working|runs|running|fine|good|fixed|solved|sorted|ok} {now|again}'
  - '^{perfect|great|awesome|brilliant|excellent|got it|makes sense|all good|understood|will do|nice|cool|okay}'
  - '{problem|issue} {solved|fixed|is solved|is fixed|is gone}'
  - '^{ty!|ty.|ok!|ok.|ok,}'
  example: ['thanks!', that did the trick, it is running now, perfect, problem solved, ok.]
- intent: no-help
  match:
  - "{didn't|didnt|did not|doesn't|doesnt|does not|hasn't|has not|won't|wont} {really |seem to |}{help|work|fix|solve|change|make any|make a diff|do it|do anything}"
  - "{not|n't} {working|helping|helpful|fixed|solved|the problem|the issue|the cause}"
  - 'still {the same|held|idle|on hold|fail|stuck|broken|not|no |get|see|have|has|happen|crash|die|go|end|does|wo|ca|say|show|being|exit|there}'
  - '{same|the same} {error|problem|thing|issue|result|message|hold|failure}'
  - '{held|hold|failed|fails|happened|happens|crashed|crashes|died|evicted|killed|removed} again'
  - 'no {luck|change|difference|joy|effect|dice|improvement}'
  - '{already|have|ve} {tried|did|done|checked} {that|this|it|all}'
  - '{tried|did} {that|this|it}{,|} {already|but|and}'
  - '^{nope|no good}'
  example: ["That didn't help.", it is not working, still held, same error, it was held again, no luck, I already tried that, tried that already, nope]
- intent: wrong
  match:
  - "{that's|that is|this is|you're|you are|thats|answer is|diagnosis is}{ just| simply| plain|} {wrong|incorrect|not right|not it|not true|nonsense|not what}"
  - '^{wrong|incorrect}{ answer|}{.|!|}$'
  example: ["that's wrong", 'Wrong!']
- intent: person
  match:
  - '{talk|speak|chat} {to|with} {a |an |the |some|}{real |actual |}{human|person|one|body|admin|staff|support|engineer|expert}'
  - '{get|need|want|prefer|ask|ping|call|fetch|page|contact|reach|involve} {me |}{a |an |the |some }{real |actual |}{human|person|admin|staff|support team|helpdesk}'
  - '{can|could|would|will} {a human|a person|a real person|an admin|the admins|someone from|somebody from|one of the admins|staff} {...}{look|help|check|take|answer}'
  - '{escalate|hand this over|hand it over|open a ticket|real human|actual human|human please|human pls|not a bot}'
  - '^{human|person|admin|staff|operator}{?|!|.|}$'
  example: [can I talk to a human, I need a real person, 'could an admin have a look?', please escalate, 'human?']
- intent: moved-on
  match:
  - '{another|different|separate|new|other|unrelated|second} {question|problem|issue|topic|thing|matter}'
  - '{unrelated|on another note|on a different note|something else|by the way|btw}'
  - '{. |! |, |but |and |however }now {my|our|the|all|they|it|i |we|some|every|a }'
  - '^now {my|our|the|all|they|it|i |we|some|every|a }'
  example: [another question, on another note, That worked. Now my jobs stay idle., Now my jobs stay idle.]
- intent: all-jobs
  match:
  - '{fix|mend|do|release|edit|change|update|apply|raise|bump|handle|set}{...} {all|every|each|the rest|the others|the whole|the entire}'
  - '{for|about|and} {all|the rest|the others|the other|the whole cluster}'
  - '{at once|in bulk|in one go|one by one}'
  example: ['how do I fix all 200?', 'what about the rest?', 'must I do it one by one?']
- intent: in-python
  match:
  - '{from|in|with|using|via|through} {the |}{python|bindings|the api}'
  - python {equivalent|version of|way}
  example: ['and from Python?', 'what is the Python equivalent?']
- intent: what-to-do
  match:
  - '{how|what}{ do| can| should| would| shall|} {i|we|to} {fix|solve|mend|avoid|prevent|do about|change}{ it| that| this|}{?|.| then| now|}$'
  - what {do i|should i|can i|to|shall i|do we|should we} do{ now| next| then| here|}{?|.|}$
  - "{what's|what is|whats} the {fix|solution|workaround|next step}"
  - '^{what now|now what|what next}'
  example: ['how do I fix it?', 'so what should I do?', "what's the fix?", now what]
- intent: release
  match:
  - '{can|should|could|may|do|shall} {i|we} {just |simply |}{release|resubmit|retry|rerun}'
  - '{will|would|does} {just |}{releasing|a release|condor_release|resubmitting|retrying}'
  example: ['can I just release it?', 'will releasing it help?']
- intent: worried
  match:
  - '{should i|should we|need to|anything to|something to} {worry|be worried|care|be concerned}'
  - '{is|are} {this|that|it|these|they} {normal|harmless|a problem|bad|serious|expected|okay|safe}'
  - '{can|could|may} {i|we} {safely |just |}ignore'
  example: ['Should I worry?', 'is this normal?', 'can I ignore these?']
- intent: sizing
  match:
  - '{how much|how many|what}{...} {should|do|to|must|shall} {i |we |they |}{really |}{request|ask for|need}'
  - '{request|requesting|asking for|ask for} {too much|too many|too little|enough|the right}'
  - '{size|right-size|tune} {my|our|the} {request|job}'
  example: ['how much should I request?', 'am I asking for too much?', help me size my requests]
- intent: slowness
  match: '{slow|take so long|taking so long|take forever|inefficien|low efficiency|throughput}'
  example: ['why are my jobs slow?']
