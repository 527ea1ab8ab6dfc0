# More conversations in the form of threads.yaml. Only the engine is given these, for speed.
memory, asked by mail:
- ["Hi all,\n\nMy jobs keep ending up like this, could someone take a look?\n\n{memory}\n\nBest,\nKim", 'more memory']
- ["Thanks for the quick reply. How much should I ask for?\n\nKim", 'request_?memory']
- ["There are about 3000 in that batch, is there a one-liner?", "ClusterId == 4411"]
- ["That did the trick, much appreciated!\n\nBest,\nKim", THANKED]
an input, and a shrug:
- ["{input}", 'data\.csv']
- [hmm, NO_ADVICE]
- [gimme a sec im in a meeting, NO_ADVICE]
- [ok fixed the path and released but its right back on hold, 'Iwd|TransferInput']
- [can a human look at this, PERSON]
a format error on a Friday:
- ["wtf is this\n{format}", '#!']
- [eli5 pls, '#!']
- [ohhh i see, NO_ADVICE|THANKED]
- [yep that was it 🙏, THANKED]
an output, and a new subject:
- ["{output}", 'result\.h5']
- [weird, NO_ADVICE]
- ["unrelated but how do i request a gpu", 'request_gpus']
- [perfect ta, THANKED]
a time limit, with a deadline:
- ["{duration}\nhelp", 'duration|time']
- [my thesis is due friday im so screwed, NO_ADVICE]
- [whats the fix then, 'duration|checkpoint']
- [could you escalate this, PERSON]
a crash, and no luck:
- ["{segfault}", 'SIGSEGV|segmentation']
- ['sigsegv?', 'memory|segmentation']
- [recompiled, 'NO_ADVICE']
- [nope still crashing, 'error file|Err\b|ssh_to_job|-interactive']
- [made zero difference, PERSON]
a module, with thanks too soon:
- ["{module}", 'torch']
- [thx will give it a shot, NO_ADVICE|THANKED]
- [thanks but im getting the exact same thing, 'Err\b|Environment|ssh_to_job|-interactive|send|paste']
- [nvm figured it out, THANKED]
memory, from a notebook:
- ["{memory}", 'more memory']
- [im submitting from a jupyter notebook w the bindings, 'schedd\.edit']
- [does that need sudo, 'NO_ADVICE|yourself|your own|admin']
- [all good now, THANKED]
a kill, and the wrong job:
- ["{killed}", '137']
- [oops wrong log sorry, NO_ADVICE]
- ["this one\n{input}", 'data\.csv']
- [ah duh. typo. thank youuu, THANKED]
a command that is not found:
- ["{not-found}", '127']
- [my colleague ran the same thing last week and it was fine, 'Err\b|error file|NO_ADVICE']
- [ill ask my supervisor, NO_ADVICE]
- [we got it working in the end, THANKED]
a question about watching:
- [can i see my output while the job is running, 'condor_tail']
- [cool. and how do i kill it, 'condor_rm']
- [lol ok, NO_ADVICE|THANKED]
- [youre a lifesaver, THANKED]
a removal, and a temper:
- ["{removed}", 'removed or put on hold']
- ['???', 'RemoveReason|NO_ADVICE']
- [thats not what i asked, PERSON]
- ['anyone?', NO_ADVICE]
memory, in a hurry:
- ["{memory}\npls fix", 'more memory']
- ['tldr?', 'memory']
- ['same for the rest of them?', "ClusterId == 4411"]
- [brb trying, NO_ADVICE]
- ['boom, running. thanks a ton', THANKED]
an input, by mail:
- ["Dear support,\n\nI get the following:\n\n{input}\n\nKind regards,\nAna", 'data\.csv']
- ["Hello,\n\nI followed your instructions, unfortunately the problem remains.\n\nKind regards,\nAna", 'Iwd|TransferInput']
- ["I am away until Monday and will pick this up then.\n\nAna", NO_ADVICE]
- ["Would it be possible to set up a short Zoom call with one of your colleagues?\n\nAna", PERSON]
a format error, and a bystander:
- ["{format}", '#!']
- [whats a shebang, '#!']
- [i had this too last month haha, NO_ADVICE]
- [that sorted it. cheers mate, THANKED]
an output that stays away:
- ["{output}", 'result\.h5']
- [ok and now what, 'result\.h5|Err\b']
- [did all that and it went straight back to H, 'Err\b|TransferOutput']
- [still broken, PERSON]
a time limit, and Python:
- ["{duration}", 'duration|time']
- [interesting, NO_ADVICE]
- [how do i checkpoint, 'checkpoint_exit_code']
- [makes sense. appreciate the help, THANKED]
a crash, and a closed ticket:
- ["{segfault}", 'SIGSEGV|segmentation']
- [ugh i hate c++, NO_ADVICE]
- [running it under valgrind now, NO_ADVICE]
- [it was an off by one. you can close this ticket, THANKED]
a module, and a wrong guess:
- ["{module}", 'torch']
- [torch is definitely installed, 'Err\b|Environment|ssh_to_job|-interactive|send|paste']
- [youre not listening, PERSON]
- [how long until they reply, NO_ADVICE]
memory, then a second fault:
- ["{memory}", 'more memory']
- [is there a way to do that in a python script, 'schedd\.edit']
- ["ok that worked but now i get\n{output}", 'result\.h5']
- [10/10 bot, THANKED]
a kill, explained:
- ["{killed}", '137']
- [what's OOM stand for, 'memory']
- [my data is only like 2 gigs though, 'MemoryUsage|Err\b|NO_ADVICE']
- [who do i email about this, PERSON]
a question about containers:
- [how do i run my job in a docker container, 'container_image|docker_image']
- [our lab mostly does genomics btw, NO_ADVICE]
- [different question - how do i see why a job is held, '-hold|HoldReason']
- [gotcha thank u, THANKED]
a command, and no admin needed:
- ["{not-found}", '127']
- [no need to bother the admins ill dig into it, NO_ADVICE]
- [havent had a chance to try yet, NO_ADVICE]
- [no more errors!, THANKED]
a removal, and patience:
- ["{removed}", 'removed or put on hold']
- [wait what, 'RemoveReason|NO_ADVICE']
- [good morning, NO_ADVICE]
- [turns out my labmate removed them. mystery solved, THANKED]
disk, with a busy student:
- ["{quota}", 'quota']
- [how do i see whats eating my space, 'du |quota']
- [cleared out 40 gigs, NO_ADVICE]
- [how do i get all of them going again, 'condor_release']
- [and theyre off. nice one, THANKED]
a lease, and worry:
- ["{lease}", 'contact|connect']
- [did i lose my results, 'start|run again|ask for a person']
- [thats the 4th one today, 'ShadowLog|StartLog']
- [id really like one of the cluster folks to weigh in, PERSON]
an image, and a correction:
- ["{docker}", 'kim/pipelin']
- [sorry meant to say this is on the test pool, NO_ADVICE]
- [corrected the tag but the pull fails just the same, 'DockerImage']
- [got there eventually. thanks for bearing with me, THANKED]
a refusal, by mail:
- ["Good morning,\n\nSince yesterday I cannot submit:\n\n{auth}\n\nRegards,\nOla", 'authenticat']
- ["Thank you. I have passed your suggestion on to our IT group.\n\nOla", 'NO_ADVICE|THANKED']
- ["They made the change, yet the message has not gone away.\n\nOla", 'condor_ping']
- ["I think we have reached the limit of what an automated system can do here.\n\nOla", PERSON]
a permission, and a new subject:
- ["{denied}", 'permission|execut']
- [chmod did it!, THANKED]
- [can i get it to email me when its finished, 'notif']
- [neat, THANKED]
a node, and impatience:
- ["{dag}", 'node B']
- [come on, NO_ADVICE]
- [i dont have time for this just tell me what to type, 'It comes down']
- [ran it. B died again, 'send me']
- [yeah this isnt going anywhere, PERSON]
memory, in a loop:
- ["{memory}", 'more memory']
- [will that hurt my priority, 'priority|ask for a person']
- [half the cluster is like this, "ClusterId == 4411"]
- [my pipeline is all python tho, 'schedd\.edit']
- [holds are clearing. ur the best, THANKED]
evicted, and chatter:
- ["{evicted}", 'evict']
- ['@sam is this your reservation?', 'NO_ADVICE|ask for a person']
- [oh thats why, 'NO_ADVICE|THANKED']
- [ill just run it over the weekend, NO_ADVICE]
