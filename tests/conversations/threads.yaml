# Conversations, model-written and model-labelled. Each turn is what the asker types, and what the
# reply must be: a regular expression that it matches, THANKED, PERSON (the hand-over) or NO_ADVICE.
memory, explained and fixed in bulk:
- ["hey my jobs all went on hold overnight\n{memory}", 'more memory']
- [whats a cgroup, 'group of processes']
- [ok theres like 200 of them do i rly have to qedit each one, "-constraint 'ClusterId == 4411"]
- ["and from Python?", 'schedd\.edit']
- ['sweet, theyre running', THANKED]
memory, twice in vain:
- ["{memory}", 'more memory']
- [bumped it to 4gb and it got held AGAIN, 'RequestMemory MemoryUsage']
- ["{memory-again}", '4096']
- [8gb now. same. this is ridiculous, PERSON]
- ['hello??', NO_ADVICE]
an input that is there:
- ["job wont start\n{input}", 'data\.csv']
- [but the file IS there i just checked, 'Iwd|TransferInput']
- [oh wait its Data.csv with a capital D. do i need to resubmit or can i unhold it, 'condor_release 902\.0']
- [ty, THANKED]
an output that never appears:
- ["{output}\nany idea?", 'result\.h5']
- [what is errno 2, 'no such file|ENOENT']
- [where do i find the stderr of the job, 'condor_q 7730\.12 .*Err']
- ['found it, script was crashing before writing. my bad', THANKED]
a script without its first line:
- ["{format}", '#!']
- [sorry i dont understand what i need to do, '#!']
- [added it. no dice, 'Cmd']
- [is there anyone real i can ask, PERSON]
exit 137:
- [what does exit code 137 mean, 'signal 9|SIGKILL']
- [who would send that, 'memory|OOM']
- [how do i ask for more ram, 'request_memory']
- ['k thx', THANKED]
a missing module:
- ["{not-found}\nworks fine on the login node", '127|not found']
- ["stderr has this\n{module}", 'torch']
- [how do i get my conda env onto the worker, 'conda']
- [could i use a docker image instead, 'container_image|docker_image']
- ['legend, cheers', THANKED]
a crash that is denied:
- ["{segfault}", 'SIGSEGV|segmentation']
- [no way. it runs fine on my laptop so its not my code, 'error file|Err\b']
- [err file is empty, 'PERSON|ask for a person|ssh_to_job|-interactive']
- ['just get me someone from the cluster team pls', 'PERSON|NO_ADVICE']
who removed it:
- ["why was my job preempted??\n{removed}", 'removed or put on hold']
- [i didnt remove it tho, 'RemoveReason']
- [whats the shadow, 'condor_shadow|shadow for each']
- [ah it was my own cron script lol. sorted, THANKED]
a time limit:
- ["{duration}", 'duration|longer|limit']
- [if i release will it carry on from where it stopped, 'start|scratch|beginning']
- [how do i checkpoint then, 'checkpoint_exit_code']
- [':thumbsup:', THANKED]
no way in:
- ["cant submit anything since this morning\n{auth}", 'authenticat']
- [tried that. nothing, 'condor_ping']
- [still cant submit, PERSON]
- [can someone pls look at this its urgent, NO_ADVICE]
a pool that is down:
- ["{collector}", 'connect|reach']
- [what is 9618, 'port']
- [firewall is off and it makes no difference, 'condor_who|MasterLog']
- [collector wasnt running. started it and all fine now, THANKED]
words only:
- [how do i run a docker container, 'container_image|docker_image']
- ["and with a gpu?", 'request_gpus']
- [can i see the output while its running, 'condor_tail|stream_output']
- [great thanks. last one - how do i kill all my jobs, 'condor_rm']
- [thank u!!, THANKED]
a misspelt image:
- ["{docker}", 'kim/pipelin']
- [the image is public, 'DockerImage|ContainerImage|spel']
- ["typo in the name, fixed. now i get this\n{input}", 'data\.csv']
- [that one i can handle. thanks a lot, THANKED]
idle, with no log:
- [my jobs have been idle for 3 hrs, 'better-analyze']
- [what does idle even mean, 'wait']
- [how do i check my priority, 'condor_userprio']
- [none of this is helping, 'exactly what you ran|PERSON']
- [I'd like to speak with an administrator please., 'PERSON|NO_ADVICE']
a lost machine:
- ["{lease}\nis this my fault", 'contact|connect']
- [do i need to do anything, 'not at fault']
- [what's JobLeaseDuration, 'lease']
- [ok good to know, THANKED]
a full home:
- ["Dear support,\n\nmy job is on hold, see below.\n\n{quota}\n\nKind regards,\nRavi", 'quota']
- ["Thank you for the quick reply. I have deleted some files. How can I restart all the held jobs?\n\nKind regards,\nRavi", 'condor_release']
- ["Unfortunately the problem persists.\n\nKind regards,\nRavi", 'send me']
- ["I am afraid they went back on hold once more. Could a colleague of yours have a look?\n\nKind regards,\nRavi", PERSON]
a wrong answer:
- ["{killed}", '137|signal 9']
- [thats not why. it only uses 200mb, 'PERSON|send me']
- ['useless bot', 'PERSON|NO_ADVICE']
- [meanwhile how do i make it retry automatically, 'max_retries']
two troubles:
- ["{memory}", 'more memory']
- ["also got this one on a different job\n{format}", '#!']
- [going back to 4411.3 how much should i ask for, 'request_memory|RequestMemory']
- [both ok now thx, THANKED]
a person at once:
- [is there a human here, PERSON]
- ["fine. here's the log\n{output}", 'result\.h5']
- [how would i do that with the python api, 'htcondor2']
- [nvm figured it out, 'THANKED|NO_ADVICE']
what was asked for is sent:
- ["{memory}\nwhat do", 'more memory']
- [changed it in the sub file and released. went right back to H, 'RequestMemory MemoryUsage']
- ["{fetched}", 'no change has reached.*condor_qedit 4411']
- [ohh the sub file doesnt apply to queued jobs. doh. thx a million, THANKED]
paths that tell nothing:
- ["{input}", 'data\.csv']
- ["copied it over, that didn’t do anything", 'TransferInput']
- ["{paths}", PERSON]
- [yes please get a person, 'PERSON|NO_ADVICE']
a program that may not run:
- ["pls help, deadline tmrw\n{denied}", 'permission|execut']
- [ok lemme try, NO_ADVICE]
- [yesss that was it 🎉, THANKED]
- [oh also how do i get an email when its done, 'notification|notify_user']
- [👍, THANKED]
evicted again and again:
- ["{evicted}\nthis keeps happening", 'evict']
- [how do i stop that from happening, 'ShadowLog|StartLog|checkpoint|retire|preempt']
- [i dont have access to those logs, PERSON]
- [who do i email about this, 'PERSON|NO_ADVICE']
held by somebody:
- ["{by-admin}", 'root']
- [why would they do that, 'ask|PERSON|on purpose']
- [am i allowed to just release it, 'condor_release 5555\.0']
- ["and all 40 of them?", "-constraint 'ClusterId == 5555"]
- [ta, THANKED]
a submission that fails:
- ["{unparsed}", 'analyse\.sh']
- ["huh? its right there in scripts/", 'submit file|director']
- [ok put scripts/analyse.sh and it submits. how long til it starts, 'better-analyze|idle|priority|start']
- [Thanks anyway, NO_ADVICE]
a failed node:
- ["my dag died\n{dag}", 'node B']
- [whats a rescue dag, 'rescue']
- [so do i have to rerun everything, 'rescue|condor_submit_dag']
- [reran and B failed exactly like before, 'send me']
- [ugh. 3rd time now and no different, PERSON]
questions that need no person:
- [how do i get admin rights to remove other peoples jobs, 'QUEUE_SUPER_USERS']
- ["should i ask the admin to set that?", 'admin|ask for a person']
- [what about putting them on hold instead, 'condor_hold']
- ["brill, that's everything", THANKED]
a student in a hurry:
- [hi, 'paste|send|NO_ADVICE']
- [job keeps going on hold dunno why, 'condor_q.*-hold']
- ["{duration}", 'allowed_execute_duration']
- [can u make it 48h, 'allowed_execute_duration|AllowedExecuteDuration']
- ["that's not gonna work for me, prof says we cant change the limit", PERSON]
polite and unhelped:
- ["Hello,\n\nOne of our jobs crashed, log below. Could somebody take a look?\n\n{segfault}\n\nThanks in advance,\nMei", 'SIGSEGV']
- ["Many thanks. We rebuilt the binary as you suggested, and it crashes in exactly the same way.\n\nBest,\nMei", 'error file']
- ["Sorry to bother you again. No improvement with the debug build either.\n\nThanks,\nMei", PERSON]
- ["Just following up on this - is there any update?\n\nThanks,\nMei", NO_ADVICE]
