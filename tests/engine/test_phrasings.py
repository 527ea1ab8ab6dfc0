"""Many ways to bring in a job's output, and to state, deny or suppose a message."""

import pytest

from condorbot import answer

UNKNOWN_ERROR = "error: cannot connect to daemon at tcp:5037: Connection refused"
MESSAGE = '"Job has gone over cgroup memory limit"'

ABOVE_A_JOBS_OUTPUT = """
stderr from my job:
stdout of job 12.0:
job stderr
the stderr:
stderr:
here's the stderr of one of the jobs
Standard error of the failed job:
error output:
The error log of my job shows
contents of the error file:
tail of the .err
what's in job.12.0.error:
This is the output of the job:
output from the job
Job output:
the output I get back from the worker is
All I have is the program's last words:
my program's log ends with
the last lines that the job printed:
the job prints
the job dies with
my job crashes with this
the jobs fail with the following error from my code:
when it runs on the execute node it says
on the worker node my script gives
As a job I get
It works locally but in the job:
running under condor, the program reports
the executable complains:
the payload log has
application log:
my python code throws
the simulation aborts with
from inside the job:
logs/run_12.err shows
_condor_stderr has
Here is what ends up in the error file
this shows up in my .err
The jobs all leave this in their stderr:
I see this in the job's output:
Looking at the output of a failed run, I find
captured stderr
err:
Output:
the tool I run inside the job says
my R script stops with
training fails on the cluster with
the job starts, runs for a minute, and then
after a few seconds the program exits with
the analysis step errors out:
my binary spits out
from the logs of my application
it gets as far as my own code, which logs
the container's output is
on the execute machine I get
the remote side prints
snippet of my job's console output
The last thing the job wrote was
Every job ends the same way:
my job failed, here's the error
The cluster run gives me
hi! first time using this. my script runs locally but not here:
this is the error file
I checked the .err and it has
blast exits with
our pipeline's worker process reports
the wrapper script's output
getting this in the logs of some jobs
On the GPU nodes only:
""".strip().splitlines()

BELOW_A_JOBS_OUTPUT = """
that's from the job's stderr
^ from my .err file
(from job.err)
This is what my job prints.
The above is the end of the error file of job 12.0.
That is the output of my program on the worker.
is all I get in the job's error file
my job exits with 1 after that
that's what I find in the .err
this comes from my own program, not condor
Got that in the stderr of job 12.0
the job printed this and quit
I found it in the job's error file, any idea?
""".strip().splitlines()

ABOVE_NOBODYS_OUTPUT = """
the SchedLog has
condor_submit prints
my job is held, and condor_q says:
when I submit my job I get
submitting the job fails with
I can't submit any jobs:
my job's event log shows
the hold reason of my job is
on the worker, the startd logs
condor_status on the execute node says
my submit script prints
the job never starts, and the negotiator says
after the upgrade every command gives
when I try to remove the job:
I can't query my jobs:
condor_history for that job gives
checking on the job with the python bindings gives
the CE refuses our jobs with
""".strip().splitlines()

STATED = """
I get %s
I keep getting %s, why?
all my jobs end up with %s
Why do I get %s?
It says %s and I don't know why
I don't know what to do about %s
I have no idea why it says %s
I can't figure out %s
I don't understand %s, my job is tiny
no matter what I request I get %s
I never had problems before but now it's %s
There is no way it uses that much, yet I see %s
It's not the first time that I see %s
it isn't fair, %s after 2 minutes
not again: %s
Nothing helps, %s every time
I doubled the request and still get %s
If I run two at once I get %s
Whenever I use the big input, it ends in %s
I expected it to finish but got %s
how do I fix %s
how can I get around %s when it hits my jobs
what can I do when my job gets %s
Can you help with %s? It happens to half my jobs
I wonder why I get %s
the docs say to raise the request but I still get %s
Yesterday everything was fine and today I get %s
Last week I got %s and it is still happening now
I fixed the path and now get %s
I don't see any output, only %s
There's no error file, and the hold reason is %s
neither of my jobs ran, both have %s
Instead of finishing, the job gets %s
I didn't expect %s, the input is small
it probably doesn't matter but I got %s
my job got held: %s
Got %s again today
%s is what I get
%s - what now?
Still %s, even with 16 GB
any idea why %s keeps coming up?
I thought I had fixed it, but %s is back
It didn't help: %s
Not sure if this is my fault: %s
I haven't changed anything and suddenly there's %s
No idea what I did wrong, I just get %s
I cannot get my job to run because of %s
nobody else has this, only I get %s
I'm not an expert, so %s means nothing to me
We do not see this on the old pool, but on the new one we get %s
is it normal to get %s on every job? because I do
Could you look at why my jobs say %s
If it helps, the reason given is %s
In case it matters, the hold reason is %s
Maybe I am doing something wrong, as I get %s
I was hoping it would work, however %s
Unlike last time, the message is now %s
without warning, the job was held with %s
I suspect my code, since the log says %s
Is there anything I can do about %s? Half of my jobs have it
Can someone explain %s, it's on all my jobs
Does anyone know why I get %s?
Is it my fault that the job has %s?
Could this be a bug? %s, with a 1 MB input
should I just release them? they're held with %s
I have not been able to get past %s
I do not know the meaning of %s
I'm not happy about %s on every second job
We never saw %s until today
I was not expecting %s
no luck, %s again
The job did not finish because of %s
it won't run, it goes on hold with %s
nothing but %s in the log
I can't seem to shake %s
Do I need more memory? The reason is %s
""".strip().splitlines()

NOT_STATED = """
I don't have %s
I do not get %s
I'm not seeing %s
it doesn't say %s
the log doesn't have %s
the log has no %s
There is no %s anywhere
no %s in the log
I see nothing like %s
I can't find %s in any log
I couldn't find any %s
It never says %s
it is not %s
This isn't the %s problem
%s is not in the log
%s does not appear
%s isn't what I get
%s is not my problem
%s was last week, that's fixed
I no longer get %s
%s doesn't happen any more
I have never seen %s on my jobs
none of them shows %s
I checked for %s and there is none
I looked for %s, no hits
we ruled out %s
without any %s
it fails, but not with %s
What if I get %s?
would I see %s in that case?
I was afraid of %s but it didn't happen
In case of %s, what should a user do?
if a job gets %s, does it retry by itself?
Suppose it said %s
the manual mentions %s
I read about %s on the mailing list
someone said it might be %s
maybe it's %s? I haven't looked yet
how do I catch %s in periodic_release
Can %s happen without cgroups?
When does condor print %s?
I'd expect %s if memory were the cause
no, it's not %s
I didn't get %s this time
we haven't had %s for months
There are no %s messages
you asked about %s: I don't have that
I expected %s, but there was nothing
The reason isn't %s
none of the logs contain %s
nowhere does it say %s
I searched the log for %s without success
it has nothing to do with %s
I doubt it's %s
%s never showed up
%s is gone now
%s can be ruled out
Apart from %s, which I fixed, what else can hold a job?
I used to get %s
My jobs are not held with %s
Will my job get %s if it forks?
Should I be worried about %s for a 1 GB job?
Is %s something that users can fix themselves?
Let's say a user reports %s
For example, %s would be a typical hold
How would I simulate %s for testing?
I want to trigger %s on purpose
Is it possible to get %s on Windows?
To prevent %s, should I request extra?
chatgpt claims it is %s
I saw no %s
it's definitely not %s
there was never any %s
it didn't end with %s
I'm not hitting %s
The jobs aren't showing %s
Is %s always fatal?
Would a GPU job get %s too?
Do scheduler universe jobs ever get %s?
Imagine a job gets %s at night
Our alert should fire on %s
I'm writing a script that looks for %s
I thought it was %s, but I was wrong
It can't have been %s
""".strip().splitlines()


def first(text):
    findings = answer(text).findings
    return findings[0] if findings else None


def is_a_jobs(found):
    return bool(found) and found.cause.startswith("program-")


def test_words_above_or_below_output_give_it_to_the_job():
    pastes = [f"{words}\n{UNKNOWN_ERROR}" for words in ABOVE_A_JOBS_OUTPUT]
    pastes += [f"{UNKNOWN_ERROR}\n\n{words}" for words in BELOW_A_JOBS_OUTPUT]
    assert [paste for paste in pastes if not is_a_jobs(first(paste))] == []


def test_other_words_about_a_job_do_not():
    pastes = [f"{words}\n{UNKNOWN_ERROR}" for words in ABOVE_NOBODYS_OUTPUT]
    assert [paste for paste in pastes if is_a_jobs(first(paste))] == []


@pytest.mark.parametrize(("sentences", "is_fault"), [(STATED, True), (NOT_STATED, False)])
def test_a_quoted_message_is_a_fault_only_if_it_is_stated(sentences, is_fault):
    def blames(sentence):
        found = first(sentence % MESSAGE)
        return bool(found) and (found.cause, found.category) == ("memory-limit", "memory")

    assert [sentence for sentence in sentences if blames(sentence) != is_fault] == []
