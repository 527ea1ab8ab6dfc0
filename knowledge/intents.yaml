# What a message in a conversation wants, apart from its subject. A pattern is tried on the whole
# message, and on each clause with its apostrophes left out and a full stop at its end.
intents:
- intent: thanks
  match:
  - '{thank|thx|thnx|thanx|tnx|tks|tysm|tyvm|cheers|appreciate|grateful|much obliged|danke|merci|gracias|grazie|obrigad}'
  - '{:pray:|:+1:|:thumbsup:|:tada:|:raised_hands:|:heart:|:ok_hand:|:white_check_mark:|:clap:}'
  - '{thumbs up sign|folded hands|party popper|heavy black heart|ok hand sign|heavy check mark|clapping hands}'
  - '^{ok |oh |ah |}{perfect|great|awesome|brilliant|excellent|amazing|wonderful|fantastic|lovely|sweet|nice|cool|neat|legend|brill|ace|top|super|beautiful}{.|!| one| stuff}'
  - '{ty.|ty!|ta.|ta!|+1.|ty so|ty very|ty for}'
  - '{makes sense|good to know|good catch|very helpful|really helpful|so helpful|super helpful|that helps|this helps|that explains|lifesaver|life saver|you rock|good bot|just what i|exactly what i|answers my question}'
  example: ['thanks!', perfect., ty., good to know]
- intent: solved
  match:
  - '{that|it|this|which}{ has| seems to have|} {worked|fixed|did it|did the trick|does the trick|did the job|solved|helped|was it|sorted}'
  - '^{ok |yes |yep |and |}{that |it |this |}{works|worked}{.|!| great| perfectly| like a}'
  - '{works|working|runs|running|fine|good|fixed|solved|sorted|ok|okay|well|through} now'
  - '{works|working|runs|running|fine} again'
  - '{now|finally} {works|working|runs|running|fine|it works|it runs|they run|finished|completed}'
  - '{problem|issue|error|mystery} {solved|fixed|resolved|is solved|is fixed|is resolved|is gone|has gone|went away}'
  - '^{ok |all |its |it is |thats |got it |}{fixed|solved|sorted|resolved|working}{ it|}{.|!}'
  - '{all good|all fine|all set|all is well|back to normal|up and running|went through|ran fine this time|my bad|my mistake|never mind|nevermind|nvm}'
  - '{figured|sorted|worked} {it|that|this} out'
  - '^{ok |ah |oh |i |}found {it|the problem|the bug|the issue|the cause|the typo}'
  - '{theyre|they are|its|it is|jobs are|job is}{ all|} {running|working}{.|!}'
  - '{finished|completed|ran} {successfully|without}'
  - '{thats|that is} {everything|all i needed|all for now|it then}'
  - '{can|may} close {this|the ticket|it}'
  example: [that did the trick, it is running now, problem solved, nvm, figured it out]
- intent: noted
  match:
  - '^{ok.|ok!|okay.|kk.|alright.|right.|got it|gotcha|understood|noted|i see.|ah ok|oh ok|ok ok|fair enough|sure.|lol.|hmm.}'
  - '{will do|will try|ill try|ll give it|ll give that|let me try|lemme try|gonna try|trying it now|trying that now|trying now|one sec|one moment|hang on|brb|report back|let you know|ill wait|will wait|thanks anyway|thank you anyway|thx anyway}'
  example: [ok., will do, let me try]
# These two keep a "thanks" from closing the matter.
- intent: but
  match:
  - '{but |however|unfortunately|sadly|although|though.|tho.|except|in advance|anyway.}'
  example: ['thanks, but it is held']
- intent: trouble
  match:
  - '{held|on hold|error|fail|crash|stuck|idle|broken|evicted|killed|denied|dies|died|cannot|cant |wont |no such|missing|empty}'
  example: [the job is on hold]
- intent: no-help
  match:
  - "{didn't|didnt|did not|doesn't|doesnt|does not|hasn't|hasnt|has not|won't|wont} {really |seem to |quite |}{help|work|fix|solve|change|make any|make a diff|do it|do anything|do the trick}"
  - "{not|n't|isnt|arent|wasnt} {really |very |}{working|helping|helpful|fixed|solved|resolved|any better}"
  - '{none of|neither of|nothing} {this|that|these|those|it|them|you said|}{ is| has|}{ |}{help|work|change}'
  - 'still {the same|held|idle|on hold|fail|stuck|broken|not|no |nothing|get|see|happen|crash|die|dying|end|doesn|does not|wont|won''t|cant|can''t|cannot|isn|say|show|being|exit|there|hold|error|segf|the case|denied|evict|kill|missing|the exact}'
  - '{same|identical} {exact |old |}{error|problem|issue|result|message|hold|failure|story|behavio|crash|as before|again|outcome|way.|place.}'
  - '{just like|exactly like|exactly as|just as|same as} {before|last time|the first time}'
  - '{second|2nd|third|3rd|fourth|4th} time{ now|.|!| in a row}'
  - '{not|isnt} {gonna|going to} {work|help}'
  - '^{and |but |exact |exactly the |its the |}{same|same thing|nothing|nada|no good|still|again}{.|!}'
  - '{held|hold|failed|fails|failing|happened|happens|happening|crashed|crashes|died|evicted|killed|removed|stuck|idle|broke|broken} {yet |}{again|once more|anyway|regardless|as before}'
  - '{back on|back to|back into|back in|straight to} {hold|held|h.|idle}'
  - 'no {luck|change|differen|joy|effect|dice|improvement|success|better|help|use.}'
  - '{problem|issue|error|it} {persists|remains|continues|is back|came back}'
  - '{already|have|ve} {tried|did|done|checked} {that|this|it|all|those|everything}'
  - '{tried|did} {that|this|it}{,|} {already|but}'
  - '^{i |}{tried|did} that already'
  - '^{nope|useless}'
  example: ["That didn't help.", it is not working, still held, same error, it was held again, no luck, I already tried that, tried that already, nope, the problem persists]
- intent: wrong
  match:
  - "{that's|that is|this is|you're|you are|youre|thats|answer is|diagnosis is}{ just| simply| plain| completely| totally|} {wrong|incorrect|not right|not correct|not it.|not true|nonsense|not what i|not why|not the reason|not the cause|not the problem|not the issue|not my problem}"
  - '^{wrong|incorrect}{ answer|}{.|!|}$'
  example: ["that's wrong", 'Wrong!']
- intent: person
  match:
  - '{talk|speak|chat} {to|with} {a |an |the |}{real |actual |}{human|person|someone|somebody|admin|sysadmin|staff|support|engineer|expert}'
  - '{get|need|want|prefer|like|ask|ping|call|fetch|page|reach|involve|there} {me |}{a |an |some }{real |actual |live |}{human|person}{.|?|!|,| here| around| to | who | i | please| pls| plz| now| on | involved}'
  - '{get|need|want|prefer|like|fetch} {me |}{a |an }{real |actual |live |}{person|admin|sysadmin}{.|?|!| please| pls| plz| here| to look| to help}'
  - '^{please |pls |just |can you |could you |can u |}{ping|call|page|tag|notify|alert|fetch|loop in|get} {me |}{the |an |a |}{admins|admin.|staff|support|helpdesk|someone|somebody|team}'
  - '{can|could|would|will} {a human|a person|a real person|an admin|the admins|someone|somebody|anyone|anybody|one of the admins|one of you|a colleague|staff} {...}{look|check this|check it|take over|step in|investigate|get back to}'
  - '{can|could|would|will} {a human|a person|a real person|an admin|the admins|someone from|somebody from|one of the admins|staff} {...}{help|check|answer}'
  - '{anyone|anybody|someone|somebody} {real|human|alive|from the team|from support|from staff}'
  - '{any|are there} {humans|admins|real people|staff} {here|around|online|about}'
  - '{please escalate|pls escalate|escalate this|escalate it|escalate.|hand this over|hand it over|real human|actual human|human being|human please|human pls|not a bot}'
  - '^{a |}{human|person|real person|admin|staff|operator}{ please| pls|}{?|!}$'
  - '^{human|real person|operator}{.|}$'
  - 'who {do|can|should|would} {i|we} {ask|email|mail|contact|talk to|speak to|write to|bug|ping}'
  example: [can I talk to a human, I need a real person., 'could an admin have a look?', please escalate, 'human?']
# The asker has no means to follow the advice.
- intent: cannot
  match:
  - '{dont have|do not have|have no|havent got|got no} {access|permission|root|sudo|admin|the rights}'
  - '{i|we} {cant|cannot} {change|access|get at|get to|log in to|log into|do that}'
  - '{im|i am} not {an admin|the admin|root|allowed}'
  example: [I do not have access to those logs]
- intent: any-news
  match:
  - '{any|there an} {news|update|updates|progress|word}{.|?|!| on | yet| here}'
  - '^{just |}{following up.|following up on|checking in|bump.|bumping}'
  example: ['Any news on this?']
- intent: moved-on
  match:
  - '{another|different|separate|new|other|unrelated|second} {question|problem|issue|topic|thing|matter}'
  - '{unrelated|on another note|on a different note|something else|by the way|btw}'
  - '{. |! |, |but |and |however }now {my|our|the|all|they|it|i |we|some|every|a }'
  - '^now {my|our|the|all|they|it|i |we|some|every|a }'
  example: [another question, on another note, That worked. Now my jobs stay idle., Now my jobs stay idle.]
# A question that has no question mark.
- intent: asks
  match:
  - '^{ok |so |and |but |also |then |wait |sorry |meanwhile |}{how|what|why|where|which|who |whos |is there|is it|is that|is this|are there|are they|are these|can |could |should |shall |may i|do i|do we|do you|does |will it|will that|will they|will this|would it|would that|am i|any }'
  - '{how|what|where|why} {do|does|can|should|would|to} '
  - '{how much|how many|how long|do i have to|do i need|do i rly|do i really|can i |could i |should i |will it |will they |tell me|show me|explain |dont understand|do not understand|dont get it|no idea what|no idea how|wondering|like to know|want to know|need to know}'
  example: [whats a cgroup, ok so how do i do that]
- intent: asks-how
  match:
  - '{how do|how can|how would|how should|how to|is there a way|any way to}'
  example: ['how do I pause it?']
- intent: refers-back
  match:
  - '^{who|why|what|where|which} {...} {that|this|it}{.|?}'
  example: ['who sent that?']
- intent: all-jobs
  match:
  - '{fix|mend|do|release|unhold|restart|rerun|edit|change|update|apply|raise|bump|handle|set} {it |that |this |them |}{for |to |on |}{all |all.|every |each |the rest|the others|the other|the whole|the entire}'
  - '^{and |what about |how about |for }{all|the other} {_:int}'
  - '{qedit|fix|do} {each|every} '
  - '^{and |what about |how about |and for |same for |for }{all of|all the|all my|the rest|the others|the other|the whole cluster}'
  - '{all at once|in bulk|in one go|one by one|one at a time|by hand|individually|single command|one command}'
  example: ['how do I fix all 200?', 'what about the rest?', 'must I do it one by one?']
- intent: in-python
  match:
  - '{and|that|this|it|same|so|those} {from|in|with|using|via|through} {the |}{python|bindings|api}'
  - '^{from|in|with|using|via} {the |}{python|bindings|api}{ bindings| api|}{?|.| please| pls}'
  - '{python|bindings} {equivalent|version of|way}'
  example: ['and from Python?', 'what is the Python equivalent?']
- intent: what-to-do
  match:
  - '{how|what}{ do| can| should| would| shall|} {i|we|to} {fix|solve|mend|avoid|prevent|do about|change}{ it| that| this|}{?|.| then| now|}$'
  - what {exactly |}{do i|should i|can i|to|shall i|do we|should we|i need to|i should|i have to|am i supposed to|do i need to|do i have to} {do|type|run}{ now| next| then| here| exactly|}{?|.|}$
  - "{what's|what is|whats} the {fix|solution|workaround|next step}"
  - '{need|have|got} to do anything'
  - '{stop|keep|prevent} {that|this|it} {from |}happening'
  - '{can|could} {you|u} {make|set|raise|bump|fix|change} {it|that|this}'
  - 'how much {should|do|would|shall} {i|we} {need to |}{ask|request|set|need|put}'
  - '{anything|something} {i|we} {need to|should|have to|can} do'
  - '{just give me|just tell me} {the command|what to}'
  - '^{what now|now what|what next|in plain english|tldr|eli5}'
  example: ['how do I fix it?', 'so what should I do?', "what's the fix?", now what]
- intent: release
  match:
  - '{can|should|could|may|do|shall} {i|we} {just |simply |need to |have to |}{release|unhold|resubmit|retry|rerun it|rerun them}'
  - '{allowed|ok|okay|safe|enough|fine} to {just |simply |}{release|unhold}'
  - '{will|would|does} {just |}{releasing|a release|condor_release|resubmitting|retrying} {it |them |}{help|work|fix|do|be enough}'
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
