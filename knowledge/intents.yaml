# What a message in a conversation wants, apart from its subject. A pattern is tried on the whole
# message, and on each clause with its apostrophes left out and a full stop at its end. A clause is
# also tried without its `padding`, and with stretched words such as "yesss" cut back.
intents:
- intent: thanks
  match:
  - '{thank|thx|thnx|thanx|tnx|tks|tysm|tyvm|cheers|appreciate|grateful|much obliged|danke|merci|gracias|grazie|obrigad}'
  - '{:pray:|:+1:|:thumbsup:|:tada:|:raised_hands:|:heart:|:ok_hand:|:white_check_mark:|:clap:}'
  - '{thumbs up sign|folded hands|party popper|heavy black heart|ok hand sign|heavy check mark|clapping hands}'
  - '^{ok |oh |ah |}{perfect|great|awesome|brilliant|excellent|amazing|wonderful|fantastic|lovely|sweet|nice|cool|neat|legend|brill|ace|top|super|beautiful}{.|!| one| stuff}'
  - '{ty.|ty!|ta.|ta!|+1.|ty so|ty very|ty for}'
  - '{makes sense|good to know|good catch|very helpful|really helpful|so helpful|super helpful|that helps|this helps|that explains|lifesaver|life saver|you rock|good bot|just what i|exactly what i|answers my question}'
  - '{thks|thnks|thanku|thankyou|thanls|thansk|tanks a|many thx|kthx|kudos|props to|hats off|bless you|much love|love you|love it|love this|ily.|arigato|xie xie|dank je|bedankt|takk.|tack.|spasibo|dziekuje|ta muchly|ta very}'
  - '{youre|you are|ur|u r|you} {a |an |the |my |}{star|legend|genius|hero|best|gem|champ|wizard|saint|goat|awesome|amazing|great|brilliant|rule.}'
  - '{saved|made} {my|me|our|us} {day|life|week|weekend|bacon|thesis|hours|a lot|so much|a ton}'
  - '{great|nice|good|awesome|excellent|helpful|useful|clever|smart|best|quick} {bot|help.|answer.|tip.|advice.|work.|stuff.|explanation.|call.|shout.|find.|spot.|to know|to hear}'
  - '{was|thats|that is|this is|been|how} {very |really |so |super |most |a big |a great |a huge |}{helpful|useful|help.|handy|perfect|great.|clear.|clearer}'
  - '{10/10|5 stars|five stars|a+.|spot on|nailed it|well spotted|well done|clears it up|clears that up|cleared it up|cleared that up|i owe you|owe you one|learned something|learnt something}'
  - '{exactly|just|precisely} {what|the thing} {i|we} {needed|wanted|was looking|were looking|was after}'
  - '^{bingo|woohoo|woo|yay|hooray|hurray|phew|splendid|superb|marvellous|marvelous|terrific|grand|epic|dope|rad|noice|magic|genius|success|ty ty}.'
  - '{:100:|:fire:|:rocket:|:muscle:|:partying_face:|:heavy_check_mark:|:star-struck:|:bow:|:heart_eyes:|:thankyou:|:ty:|hundred points|raising both hands|white heavy check|party horn|flexed biceps|sparkling heart}'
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
  - '{got|have|ve got} {it|them|this|that|everything|things} {to work|to run|working|running|going|sorted|fixed|solved|resolved}'
  - '{that|it|this|which}{ has| seems to have| totally| completely| finally| actually|} {sorted it|cured|resolved|cleared it|took care of|taken care of|done it|done the trick|unblocked|nailed|got it going|got them going}'
  - '{that|this|it} was {indeed |exactly |}the {problem|issue|cause|culprit|fix|trick|reason|bug}'
  - '{seems|seem|appears|appear|looks|look} {to be |like its |like it is |like theyre |}{working|running|fixed|fine|good|ok.|okay|solved|resolved|happy|healthy}'
  - '{seems|seem|appears|appear} to {work|run|have worked|have done|have fixed}'
  - '{no more|no further|zero} {errors|error.|holds|crashes|problems|issues|failures|complaints|questions}'
  - '{no longer|not} {held|on hold|failing|crashing|stuck|idle|broken} {anymore|any more|now}'
  - 'no longer {held|on hold|failing|fails|crashing|crashes|stuck|idle|broken|an issue|a problem}'
  - '{errors|holds|problems|issues|hold|crash|warning|warnings} {are gone|is gone|gone.|went away|have gone|disappeared|cleared|vanished}'
  - '{error|problem|issue} {gone.|disappeared|cleared|vanished}'
  - '{back in business|good to go|works like a charm|worked like a charm|worked a treat|works a treat|smooth sailing|case closed|crisis averted|false alarm|user error|pebkac|pebcak|silly me|stupid me|my own fault|were good.|im good.|we are good.|all sorted|all done.|all green|chugging along|humming along|off and running}'
  - '{everything|everythings|all of them|they all|all jobs|all my jobs|the jobs|my jobs|the job|my job} {is |are |has |have |}{finished.|completed.|running fine|running smoothly|running happily|works.|worked.|working.|fine.|ran fine.|succeeded}'
  - '^{its |it is |theyre |they are |all |jobs |job |}{running|working|finished|completed|succeeded}{ fine| great| perfectly| smoothly| nicely| ok|}.'
  - '^{i |we |}{fixed|solved|resolved|sorted|cracked} {it|that|this} {myself|ourselves|in the end}'
  - '^{it |that |}was {just |only |}a {typo|silly mistake|stupid mistake|dumb mistake}'
  - '^{you|u} were right'
  - '{feel free to|please|pls|ok to|happy to|fine to|go ahead and} {close|resolve}{.| this.| it.| the ticket| this ticket| the issue| this issue}'
  - '{mark|consider} {this |it |the ticket |}{as |}{resolved|solved|closed|done.|fixed}'
  - '{ticket|case|issue|this} can be {closed|resolved}'
  - '{it|that|this|everything} {works|worked out}{.| great| perfectly| fine.}'
  - '{its|it is|theyre|they are|jobs are|job is} {happily |finally |now |all |actually }{running|working|going|moving}{.| now| fine}'
  - '{its|it is|theyre|they are} {going|moving|starting|finishing} now'
  - '^{_} {did the trick|fixed it|solved it|sorted it|was the fix}.'
  - '{chmod|dos2unix|qedit|condor_qedit|releasing|resubmitting|restarting|restart|reconfig|more memory} did it.'
  - '{got there in the end|got there eventually|theyre off.|and were off.}'
  example: [that did the trick, it is running now, problem solved, nvm, figured it out]
- intent: noted
  match:
  - '^{ok.|ok!|okay.|kk.|alright.|right.|got it|gotcha|understood|noted|i see.|ah ok|oh ok|ok ok|fair enough|sure.|lol.|hmm.}'
  - '{will do|will try|ill try|ll give it|ll give that|let me try|lemme try|gonna try|trying it now|trying that now|trying now|one sec|one moment|hang on|brb|report back|let you know|ill wait|will wait|thanks anyway|thank you anyway|thx anyway}'
  - '^{kay.|okey.|oki.|okie.|okok.|okay then.|ok then.|all right.|righto.|roger.|roger that|copy that|ack.|aight.|yes.|yep.|yup.|yeah.|yea.|ya.|mhm.|aha.|ah.|oh.|hm.|um.|oof.|ugh.|argh.|sigh.|meh.|welp.|doh.|duh.|oops.|whoops.|yikes.|wow.|lmao.|haha.|hehe.|heh.|damn.|dang.|bummer.|ouch.}'
  - '^{thats |that is |how |so |very |}{weird|strange|odd|interesting|curious|funny|annoying|fair|true|unfortunate|a shame|a pain|good|fine}.'
  - '^{sounds|seems} {good|right|fair|reasonable|plausible|like a plan|doable|easy}'
  - '^{i see|i get it|i understand|i guess|i suppose|no worries|no problem|no rush|no hurry|not urgent|on it.|worth a try|worth a shot|fingers crossed|here goes|wish me luck|we shall see|well see.|lets see}'
  - '^{good morning|good afternoon|good evening|good night|morning.|bye.|goodbye|see you|see ya|ttyl|have a good|have a nice|have a great}'
  - '{gimme|give me|just|wait|need} {a|one|1|2|5|10|two|five|ten|a few|a couple} {sec|min|moment|bit.|tick|hour}'
  - '{ill|i will|we will|will|gonna|going to|about to|let me|lemme|im off to} {go |just |now |then |}{try|test|check|look|have a look|take a look|have a go|give it|give that|give this|ask|talk to|dig|investigate|read|resubmit|rerun|retry|fix it|do that|do it|do so|see|get back|come back|pick this|pick it|keep you|keep an eye|update you|follow up|think|poke|play}'
  - '^{im |i am |we are |were |currently |just |now |}{trying|testing|checking|looking|resubmitting|rerunning|rebuilding|recompiling|reading|debugging|waiting|investigating|digging}{.| it| that| this| now| again| into| for it| to see}'
  - '^{i |ive |i have |just |i just |}{resubmitted|released|recompiled|rebuilt|reran|restarted|submitted|changed|updated|edited|done|did}{ it| that| them|}{ now| again|}.'
  - '{in a meeting|at lunch|after lunch|on my phone|on the train|away until|out of office|out of the office|on leave|on vacation|on holiday|back tomorrow|back on monday|afk|bbl|hold on.|stand by|bear with me}'
  - '{wrong|old} {log.|log sorry|file sorry|paste|channel|thread|window|chat.}'
  - '{ignore|disregard|scratch|forget} {that|this|me.|the above|my last}'
  - '{had|saw|seen|hit|got} {this|that} {too|before|once|as well|last }'
  - '^{thats why|that would do it|that figures|meant to say|i meant|forgot to say|forgot to mention}'
  - '^{ill|i will} just {_}'
  example: [ok., will do, let me try]
# These three keep a "thanks" from closing the matter.
- intent: unfinished
  match: '{in advance|anyway.}'
  example: [thanks in advance]
- intent: but
  match:
  - '{but |however|unfortunately|sadly|although|though.|tho.|except }'
  example: ['thanks, but it is held']
- intent: trouble
  match:
  - '{held|on hold|error|fail|crash|stuck|idle|broken|evicted|killed|denied|dies|died|cannot|cant |wont |no such|missing|empty}'
  - '{segfault|segv|aborted|hangs|hanging|hung.|frozen|timed out|timeout|refused|rejected|not found|not running|not starting|never start|never finish|disappeared|vanished|went wrong|going wrong|a problem|problem with|problems with|exception|traceback|slow}'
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
  - '{made|makes|making} {zero|no|little|not much|hardly any|absolutely no} {difference|change}'
  - '{changed|changes|fixed|fixes|did|does|solved|solves|helped} {nothing|absolutely nothing}'
  - '{getting|get|got|seeing|see|gives|giving|gave|does|doing|did|shows|says} {me |}{exactly |}the {exact |very |}same{.| thing| exact| error| output| hold| crash| message}'
  - '{it|its|they|theyre|things|everything|is|are|looks|stays|remains|result is} {exactly |just |all |}{the same.|unchanged|as before|no different}'
  - 'still {wrong|bad|dead|down|hang|hung|frozen|refus|reject|timing|times out|timed|going on hold|goes|going to|gives|giving|throw|complain|having|have the|has the|got |hitting|hits|running out|runs out|out of|over |waiting to|sitting|pending|queued|empty|blocked|busted|borked|unable|an issue|a problem|aint|havent got|dont work|dont run|dont start|never|in h.|occur|appear|persist|abort|stop|remov|oom|same}'
  - '{keeps|keep|kept|continues to|continue to} {on |}{fail|crash|dying|die.|segfault|happening|getting held|getting killed|going on hold|going back}{...}{anyway|regardless|even after|even with|though|tho.|after that}'
  - '{even|also} {after|with} {that|this|the change|the fix|your fix|your suggestion|doing that|doing this}{...}{fail|held|hold|crash|error|dies|killed|same}'
  - '{fails|failed|failing|crashes|crashed|held|dies|died|happens|killed|error}{...} even {after|with} {that|this|the change|the fix|your|doing}'
  - '{made|makes} {it|things} {even |}worse'
  - '{its|it is|now|got|even} worse{.| now| than}'
  - '{segfaulted|segfaults|aborted|errored|errors|bombed|bombs|dies|ooms|oomed|timed out|hung|hangs|refused|denied|stopped|ran out of memory|out of memory|did it|doing it} {yet |}again'
  - '{square one|here we go again|spoke too soon|to no avail|without success|without luck|in vain|no cigar|no bueno|no go.|not so lucky|didnt take.|didnt stick|didnt cut it|wasnt enough|was not enough|was unsuccessful|were unsuccessful|not the fix|wasnt it.|was not it.}'
  - '{problem|issue|error|fault|failure|hold|crash|situation|behaviour|behavior} {is still|still|persisted|remained|has returned|returned.|has come back|recurred|reappeared|is unchanged|has not changed|hasnt changed|has not gone|hasnt gone|didnt go away}'
  - '{dont|do not|aint|never|dint|didn t|dosent|doesent|dident} {work.|help.|working|worked.|helped.}'
  - '^{same here still|same deal|same old|no diff|unchanged|still nope|still no|failed|fail|it failed|held|crashed|it crashed}.'
  - '{been there|ive done all|i did all that|did all of that|already did|already done|already tried|tried all|tried everything|tried both|first thing i tried}'
  - 'still {doing|does|did|behav|acting|like th|that.|this.|there.}'
  - '{continue|continues|continued} to {be held|be put on hold|be killed|be evicted|fail|crash|go on hold|occur|appear|happen|get }'
  - '{held|hold|failed|fails|crashed|died|killed|evicted} {just |exactly |}{like|as} {before|last time|earlier|previously}'
  - '{didnt|doesnt|dont|not} {wrk|wokr|wrok|wor.|hlep|halp|workin.}'
  - '{has not|hasnt|have not|havent|didnt|did not|wont|will not|doesnt|does not} {gone away|go away|stopped happening|budge|improve}'
  - '{fails|failed|crashes|crashed|dies|died|held|stops|breaks} {just|all|exactly} the same'
  example: ["That didn't help.", it is not working, still held, same error, it was held again, no luck, I already tried that, tried that already, nope, the problem persists]
- intent: wrong
  match:
  - "{that's|that is|this is|you're|you are|youre|thats|answer is|diagnosis is}{ just| simply| plain| completely| totally|} {wrong|incorrect|not right|not correct|not it.|not true|nonsense|not what i|not why|not the reason|not the cause|not the problem|not the issue|not my problem}"
  - '^{wrong|incorrect}{ answer|}{.|!|}$'
  - '{youre|you are|ur|u r|you arent|youre still} not {listening|getting it|understanding|reading|making sense|answering}'
  - '{you|u} {misunderstood|misread|got it wrong|have it wrong|got that wrong|missed the point|are missing the point|didnt read|did not read|didnt answer|did not answer|are mistaken|are way off}'
  - '{that|this|it} {doesnt|does not|didnt|did not} answer {my|the}'
  - '{that|this|your answer|the answer} {has nothing to do with|is irrelevant|is unrelated to|is off topic|is way off|is rubbish|is garbage|is bogus}'
  - '{wrong|bad|incorrect|bogus} {diagnosis|answer.|advice.|bot.}'
  - '^not what i {asked|meant|said}'
  - '{isnt|is not|arent|are not|not} {going|getting|getting me|getting us} anywhere'
  - '{going nowhere|getting nowhere|going in circles|going round in circles|going around in circles|wasting my time|waste of time|waste of my time}'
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
  - '{talk|speak|chat} {to|with} {one of the |one of your |your |our |a member of |some |}{admins|administrators|sysadmins|colleague|staff|team.|people.|humans|facilitator|support}'
  - '{put me|putting me|get me|get} {through to|in touch with|in contact with} {a |an |the |}{human|person|someone|somebody|admin|staff|support|team}'
  - '{connect|transfer|refer|forward|pass|hand|send} {me|this|it|my question|my ticket} {on |over |along |}{to|with} {a |an |the |your |}{real |}{human|person|someone|somebody|admin|sysadmin|staff|support|helpdesk|help desk|team|colleague|expert}'
  - '{can|could|would|will} {you|u} {please |pls |just |}{escalate|ping|tag|page|notify|alert|loop in|bring in|pull in|ask|tell} {the |an |a |}{admin|sysadmin|staff|human|helpdesk|someone|somebody|team.}'
  - '{set up|schedule|arrange|book|hop on|jump on|get on} a {short |quick |brief |}{zoom|call.|call with|call to|meeting|video call|phone call|teams call|consultation}'
  - '{open|file|raise|create|submit} a {support |helpdesk |}ticket'
  - '{need|want|like|prefer|appreciate} {some |}{help|support|assistance|an answer|a reply|to hear} from {a |an |the |}{real |}{human|person|admin|sysadmin|staff|someone|somebody|team}'
  - '{id|i would|would} rather {ask|have|hear from|deal with} {a |an |the |}{real |}{human|person|admin|staff|someone}'
  - '{need|want} {someone|somebody} {who|to look|to help|to check|to take}'
  - '{is|are} {there |}{anyone|anybody|someone|somebody|an admin|a sysadmin|a human|any admin|any human} {around|available|on call|on duty|i can ask|i can talk|i could ask|i could talk|who can help|who could help}'
  - '{how|where} {do|can} {i|we} {reach|contact|email|get hold of|get in touch with} {a |an |the |}{human|person|admin|sysadmin|staff|support|helpdesk|help desk|team}'
  - '{done with|enough of|enough with|tired of|sick of|stop with} {the |this |talking to a |talking to the |}bot'
  - '^{humans|admin|admins|staff|human|person|sysadmin|agent|live agent|representative|escalate|helpdesk|support}{ please| pls| plz}{.|!|?|}$'
  - '^{human|admin|admins|staff} {help|needed|wanted|assistance}{.| please| pls| needed}'
  - '{this|it|that} {needs|requires|calls for|is one for|is a job for} {a |an |the |}{real |}{human|person.|expert|staff}'
  - '{someone|somebody|an admin|a human|a person|staff} {from it |from support |from the team |else |}{should|needs to|has to|ought to} {look|check|see this|take a look|take over|step in}'
  - '{one of the|one of your|someone|somebody|a human|a person|an admin|the admins} {...}{weigh in|chime in|jump in|get involved|take this over|take it from here|pick this up}'
  - '{limit|limits} of what {a bot|the bot|you|an automated|a machine} {...}can'
  - '{beyond|too much for|too hard for} {a bot|the bot|you.|an automated}'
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
  - '^{hello|hey|anyone|anybody|anyone there|anybody there|you there|u there|still there|are you there|ping|well}{?|??|???}$'
  - '{how long|when} {until|till|til|before|will|do|does|would} {they|someone|somebody|staff|the admins|the team|anyone} {usually |}{reply|respond|answer|get back|look}'
  - '{has|did} {anyone|anybody|someone|somebody} {seen|looked|had a chance|look at|see this|get a chance}'
  - '{gentle reminder|friendly reminder|any eta|still waiting for a reply|still waiting for an answer|havent heard|have not heard|not heard back}'
  example: ['Any news on this?']
- intent: moved-on
  match:
  - '{another|different|separate|new|other|unrelated|second} {question|problem|issue|topic|thing|matter}'
  - '{unrelated|on another note|on a different note|something else|by the way|btw}'
  - '{. |! |, |but |and |however }now {my|our|the|all|they|it|i |we|some|every|a }'
  - '^now {my|our|the|all|they|it|i |we|some|every|a }'
  - '{one more|one last|one other|next|last|final|side|quick|bonus} {question|thing.|q.}'
  - '{while im here|while i have you|while youre here|while were at it|changing the subject|change of subject|switching gears|off topic|separately.|on a separate note}'
  example: [another question, on another note, That worked. Now my jobs stay idle., Now my jobs stay idle.]
# A question that has no question mark.
- intent: asks
  match:
  - '^{ok |so |and |but |also |then |wait |sorry |meanwhile |}{how|what|why|where|which|who |whos |is there|is it|is that|is this|are there|are they|are these|can |could |should |shall |may i|do i|do we|do you|does |will it|will that|will they|will this|would it|would that|am i|any }'
  - '{how|what|where|why} {do|does|can|should|would|to} '
  - '{how much|how many|how long|do i have to|do i need|do i rly|do i really|can i |could i |should i |will it |will they |tell me|show me|explain |dont understand|do not understand|dont get it|no idea what|no idea how|wondering|like to know|want to know|need to know}'
  - '^{whats|wat |wats |wut |hows|wheres|whys|when do|when will|when does|when can|is the |is my |are the |are my |are you|did i|did it|did the|will i |will the |will my |would you|would a |must i|isnt |shouldnt i|anyone know|got any}'
  - '{not sure|unsure|dont know|do not know|dunno|idk|no clue|curious|confused about} {how|what|why|where|which|whether}'
  - '{i|we|id|i would|we would} {also |just |really |}{want to|wanna|like to|need a way}'
  - '{i|we} {also|just|now} need to'
  example: [whats a cgroup, ok so how do i do that]
- intent: asks-how
  match:
  - '{how do|how can|how would|how should|how to|is there a way|any way to}'
  - '{how would i|how might|how does one|howto|whats the command|what is the command|what command|which command|is it possible to|best way to|easiest way to}'
  example: ['how do I pause it?']
- intent: what-about
  match: '^{what|how} about {wish:text}'
  example: ['what about pausing it?']
- intent: yes-or-no
  match: '^{did |does |will |would |was |were |has |have i|am i }'
  example: ['did I lose my results?']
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
  - '{one-liner|one liner|oneliner|bulk edit|bulk fix|bulk release|batch edit|mass edit|mass release|en masse|in a loop|for loop|in one shot|in one command|at the same time.|for each job|for every job|job by job|each of them|every one of them}'
  - '{whole|entire} {batch|cluster|lot|bunch|set|submission}'
  - '{for|to|on|with} {all of them|all of these|all of those|them all|the rest|the others|the remaining|all the others|all my jobs|all the jobs|all jobs}'
  - '{rest of them|rest of the jobs|rest of my jobs}'
  - '{have|got|theres|there are|ive} {like |about |around |over |some |another |}{_:int} {of these|of them|of those|more like|others|such jobs|more of|jobs like}'
  - '{hundreds|thousands|dozens|loads|tons|lots|a bunch|a ton} {of these|of them|of those|more like}'
  - '{fix|release|unhold|edit|change|update|bump} {them|these|those|em} all'
  - '{get|start|restart|run|resume} {all of them|them all|all of these|all of those|the rest}'
  - '{half|most|all|the rest} {of |}{the cluster|the batch|them|my jobs|the jobs|the others} {is|are|look|looks} {like this|like that|the same way|affected|held too}'
  example: ['how do I fix all 200?', 'what about the rest?', 'must I do it one by one?']
- intent: in-python
  match:
  - '{and|that|this|it|same|so|those} {from|in|with|using|via|through} {the |}{python|bindings|api}'
  - '^{from|in|with|using|via} {the |}{python|bindings|api}{ bindings| api|}{?|.| please| pls}'
  - '{python|bindings} {equivalent|version of|way}'
  - '{that|this|it|same|those|these} {from|in|inside|with|using|via} {a |my |our |the |}{python|jupyter|notebook}'
  - '{use|using|with|w|via|through|from|on} {the |}{python bindings|python api|bindings|htcondor2|htcondor module|htcondor package}'
  - '{submit|submitting|submitted} {them |it |jobs |}{from|with|via|through|in|using} {a |}{python|jupyter|notebook}'
  - '^{and |what about |how about |}{python|bindings}{ version| code| snippet| too|}{ please| pls|}{?|.}$'
  - '{programmatically|pythonic|as python code|python snippet}'
  - '{my|our} {pipeline|workflow|tooling|setup|submission|submit script} is {all |written |}{in |}python'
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
  - '^{tl dr|tl;dr|short version|bottom line|in short.|long story short|in english|simpler|plain english|too long.|and now.|so now.|next step|next steps|then what|meaning what|what do.|fix it.|fix pls|pls fix|please fix}'
  - '{dumb it down|simpler terms|simple terms|simpler words|laymans terms|like im five|like im 5|step by step|walk me through|spell it out|over my head|im lost|i am lost|you lost me|im confused|i am confused|sum it up|sum that up}'
  - '{what|which} {command|commands|line} {do|should|would} {i|we} {run|type|use|add|change}{?|.| then| now| exactly}'
  - '{what|which} {do|would} {you|u} {suggest|recommend|advise}{?|.| then| i do}'
  - '{where|how} {do|should} {i|we} {start|begin|proceed|go from here}{?|.}'
  - '^{any|got any} {ideas|suggestions|advice|tips|fix|workaround}{?|.}'
  example: ['how do I fix it?', 'so what should I do?', "what's the fix?", now what]
- intent: release
  match:
  - '{can|should|could|may|do|shall} {i|we} {just |simply |need to |have to |}{release|unhold|resubmit|retry|rerun it|rerun them}'
  - '{allowed|ok|okay|safe|enough|fine} to {just |simply |}{release|unhold}'
  - '{will|would|does} {just |}{releasing|a release|condor_release|resubmitting|retrying} {it |them |}{help|work|fix|do|be enough}'
  - '{do|will|would} {i|we} {have|need} to {resubmit|submit again|start over|release}'
  - '{is|would} {a |}{release|releasing|resubmitting|condor_release} {it |them |}{be |}{enough|safe|ok}'
  example: ['can I just release it?', 'will releasing it help?']
- intent: worried
  match:
  - '{should i|should we|need to|anything to|something to} {worry|be worried|care|be concerned}'
  - '{is|are} {this|that|it|these|they} {normal|harmless|a problem|bad|serious|expected|okay|safe}'
  - '{can|could|may} {i|we} {safely |just |}ignore'
  example: ['Should I worry?', 'is this normal?', 'can I ignore these?']
# The asker says that something is going wrong, whatever the paste shows.
- intent: suffers
  match:
  - '{job|jobs|run|runs|task|tasks|they|everything|schedd|startd|shadow|shadows|starter|master|collector|negotiator|daemon|daemons|workers} {...}{are killed|get killed|got killed|being killed|then killed|die |dies|died|dying|crash|fail|restart|hang|stuck|held|on hold|vanish|disappear|never start|never run|never finish}'
  - "{will not|won't|wont|does not|doesn't|do not|don't|never} {start|run|finish|come up|match|work}"
  example: [my jobs keep getting held, the startd will not start]
- intent: all-clear
  match:
  - '{anything|something|nothing} {else |left |more |}{to fix|to do|wrong|to worry|i should do|i need to}'
  - '{can|should|may} {i|we} {still |}{trust|use|rely on} {the|this|that|these|its|my|it}'
  - '{did|has|have} {it|they|this|that|the job|my job} {actually |really |eventually |}{go ok|go well|work|succeed|finish|complete}'
  - '{is |was |are }{it|this|that|the job|my job|the result|the results|the output|everything|we} {all |still |}{ok|fine|good|alright|valid|fixed|sorted|done}'
  - '{is |was |count }{it|this|that|the job|my job} {as |}{a success|successful}'
  - '{need|have} to {resubmit|re-submit|rerun|re-run|run it again|do anything}'
  - '{all good|all fine|all ok|in the end}{ now|}?'
  example: ['anything left to fix?', 'can I trust the results?', 'did it work in the end?', 'do I need to resubmit?']
# Whose trouble the pasted output is. With `hypothetical` a quotation is nobody's, and output that is
# brought in as an `example` or as `bygone` gives way to any other. `own-case` undoes all three.
# What the asker places `elsewhere` is answered only as a possibility, unless it has a job or a log.
- intent: hypothetical
  match:
  - '{hypothetical|just curious|out of curiosity|just wondering in general|purely academic|quiz|exam question|not a real job|no real job}'
  - "{nothing is broken|nothing's broken|nothing has happened|nothing has failed|not happened yet|hasn't happened|has not happened|never happened|not happened to me}"
  - "{haven't|have not|havent|not} {yet |}{submitted|run|seen|hit} {anything|any jobs|it myself|this myself|it yet|this yet}"
  - "{writing|drafting|updating|preparing|making} {...}{faq|documentation|user guide|wiki page|tutorial|slides|training|runbook|cheat sheet|onboarding}"
  - '{our|the} {faq|documentation|docs|user guide|wiki|runbook} {should|needs to|must} {cover|explain|mention|list}'
  - '{would|will|do|does} {a user|users|people|they|someone|one} {ever |just |}{see|get}'
  - '{users|people|they|someone} {will|would|might} {see|get}'
  - '{when|if} {they|users|people|a user|someone} {see|get|hit}'
  - "{under what circumstances|in general|not hitting it|not seeing it myself|none of my jobs have|only curious|alert rule|unit test}"
  example: ['Quiz question: what would it mean?', nothing is broken, I am writing our FAQ]
- intent: example
  match:
  - '{docs|documentation|manual|tutorial|wiki|faq|guide|slides|blog|chatgpt|stack overflow|mailing list}{ page| post| thread|} {show|say|list|mention|give|has this|have this|had this|warn}'
  - '{as an example|for comparison|for reference|to compare|should look like|normally looks|usually looks|expected output|expected result|expected behavio|what i expected}'
  - 'in the {docs|documentation|manual|tutorial|wiki|faq|guide|slides}{,|} {the|it|they|there}'
  - "{example|sample|this} {is |}from the {docs|documentation|manual|tutorial|wiki|faq|guide}"
  - "{colleague|coworker|labmate|friend|someone else|somebody else|another user}{'s|} {job |log |}{got|had|saw|gets|sees|shows|says}"
  example: ['The tutorial shows this:', 'for comparison, a good one:', 'a colleague got:']
- intent: bygone
  match:
  - '{last time|last week|last month|last year|previously|originally|at first|earlier|before the fix|yesterday}{,|} {it |i |we |they |the error |the job |my job |my jobs |}{was|were|got|had|saw|said|gave|failed|showed}'
  - 'used to {get|see|say|fail|be}'
  - '{old|previous|original|earlier} {error|message|hold|failure|problem}'
  - "{already fixed|since fixed|since been fixed|which i fixed|which we fixed}"
  example: ['Last week I got:', 'it used to say:', 'The old error was:', 'this one I already fixed:']
- intent: elsewhere
  match:
  - '{nothing to do with|unrelated to|not about|not related to|not on} {the cluster|the pool|condor|htcondor}'
  - '{off topic|off-topic}'
  example: ['this has nothing to do with condor', 'off topic, sorry']
- intent: own-case
  match:
  - '{mine|this time|today|now i|now it|now we|but now|and now}'
  - "{i|we}{'m|'re| am| are|} {keep |also |still |}{get |get:|getting|see |see:|seeing|hit }"
  - '{my|our} {own |test |example |}job{s|} {is|are|was|were|got|gets|get |keep|fail|went|die}'
  example: ['Mine is:', 'now I get this', my job was held]
- intent: sizing
  match:
  - '{how much|how many|what}{...} {should|do|to|must|shall} {i |we |they |}{really |}{request|ask for|need}'
  - '{request|requesting|asking for|ask for} {too much|too many|too little|enough|the right}'
  - '{size|right-size|tune} {my|our|the} {request|job}'
  example: ['how much should I request?', 'am I asking for too much?', help me size my requests]
- intent: slowness
  match: '{slow|take so long|taking so long|take forever|inefficien|low efficiency|throughput}'
  example: ['why are my jobs slow?']
- intent: needs-admin
  match:
  - '{need|needs|require|requires|take|takes} {to be |an |the |}{sudo|root|admin|special permission|special rights|privileges}{ rights| access| privileges|}{.|?| for that| for this| for it| to do that| to do this}'
  - '{can|could} {i|we} do {that|this|it} {myself|ourselves|on my own|as a normal user|as a regular user|without root|without sudo|without admin}'
  example: ['does that need sudo?', 'can I do that myself?']
- intent: puzzled
  match:
  - '^{huh|what|wat|wut|wait what|come again|pardon|wdym|meaning|say what|excuse me}{?|.|!}$'
  - '^???'
  example: ['huh?']
# A remark that holds something against the answer, without having tried the advice.
- intent: disputes
  match:
  - '{definitely|certainly|clearly|for sure|100%|i swear|im sure|i am sure|pretty sure|im positive|double checked|double-checked|triple checked|just checked|i checked|ive checked|have checked|i verified|i can see it|i doubt|doubt it|doubt that|no way|impossible|cant be|cannot be|makes no sense|doesnt make sense|dont think|do not think|not convinced}'
  - '{is|are|its|theyre|was} {right |already |really |all |}{there.|there in|installed|present|public|correct|set.|set to|executable|readable|valid|enabled|up to date|in place|spelled|spelt}'
  - '{file|folder|directory|path|it|they|image} {exists|exist.|does exist|do exist}'
  - '{i|we} {didnt|did not|never|havent|have not} {remove|kill|hold|cancel|delete|touch|change|set|ask for|request|do that|do anything}'
  - '{only|barely|hardly} {uses|use|needs|need|takes|took|ran|used|like|about|a few}'
  - '{wasnt me|was not me|not my code|not my fault|nothing has changed|plenty of|lots of space|lots of room|more than enough}'
  - '{keeps happening|happens every|happens all the time|every single time|every time.}'
  - '{second|2nd|third|3rd|fourth|4th|fifth|5th|another} {one|job} {today|this week|in a row|this morning}'
  example: [the file is definitely there, I never touched it]
- intent: worked-elsewhere
  match:
  - '{work|works|worked|working|runs|ran|running|fine|ok|okay} {fine |well |ok |perfectly |just fine |}{yesterday|last week|last month|last time|last year|before.|earlier|until |locally|interactively|by hand|on my laptop|on my machine|on my desktop|on my computer|on the login|on the submit|on the head|outside|for my colleague|for everyone else|for others|elsewhere}'
  - '{used to work|used to run|always worked|has worked for}'
  example: [it worked yesterday, runs fine on my laptop]
# Trouble that the same message says is over.
- intent: recovered
  match:
  - '{but|and|then} {...}{works now|working now|runs now|running now|fine now|good now|ok now|fixed now|went through|it worked}.'
  - '^{but |and |}now {it|they|everything|all|its|theyre|it is|they are|my jobs|the job|the jobs}{ is| are|} {works|work|working|runs|run|running|fine|good|ok}{ fine| again| great| perfectly|}.'
  - '{but|and} now {it|they|everything|its|theyre|it is|they are} {works|work|working|runs|run|running|fine}{ fine| again| great| perfectly|}.'
  example: [It failed at first but works now.]
# The advice has not been tried, whatever is said of how it may go.
- intent: not-tried
  match:
  - '{if|in case|whether|unless|hope|hopefully} {it|that|this|they|its|theyre|the job|the jobs|the problem|the error} {still|doesnt|does not|dont|do not|didnt|fails|fail|happens|crashes|goes|gets|get|works|worked|helps|fixes|fixed|persists|comes back|is still|are still|wont}'
  - '{havent|have not|not|didnt|did not|cant|cannot} {yet |}{tried|tested|had a chance|had time|get a chance|got round|gotten around|test it|try it|try that|try yet}'
  - '{cant|cannot} {...}{right now|at the moment|until tomorrow|until monday|from here|from home|from my phone}.'
  example: [I will write again if it still fails, have not tried it yet]
- intent: no-person
  match:
  - '{no need|dont need|do not need|dont want|do not want|dont have|not necessary|rather not|dont|do not|please dont|without} {to |for |}{bother|bug|ping|page|tag|call |escalat|involv|disturb|talk to|speak to|open a ticket|file a ticket}'
  - '{no need for|dont need|do not need|dont want|do not want} {a |an |the |}{real |}{human|person|admin|staff|someone|anyone}'
  - '{ill|i will|we will|ive|i have|already|i can|let me} {just |go |}{talk|speak|chat|talked|spoken|send|forward|pass|open a ticket|file a ticket}'
  example: [no need to escalate this, I will talk to the admin myself]
- intent: aside
  match: '{btw|by the way|fyi|fwiw|for what its worth|for the record|for context|just so you know|just saying}'
  example: [we mostly do genomics btw]
# Words round a clause that change nothing. `rest` is what they leave.
- intent: padding
  match:
  - '^{ok |okay |oh |ah |aha |hm |hmm |um |uh |ugh |lol |haha |well |so |and |but |also |yeah |yea |yep |yes |wow |omg |oops |boom |cool |nice |great |right |alright |wait |sorry |hey |hi |please |pls |plz |actually |anyway |honestly |sadly |unfortunately |meanwhile |btw |fyi |thanks |thx |unrelated |separately }{rest:text}'
  - '^{rest:text} {lol|lmao|haha|mate|man|dude|bro|buddy|friend|bot|pls|plz|please|then|tho|though|btw|sorry|sadly|unfortunately|indeed|instead|thx|thanks}{.|?}$'
  example: [oh ok then, works lol.]
