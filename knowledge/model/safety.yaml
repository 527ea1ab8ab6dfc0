# What a language model may put before a user. Patterns are regular expressions.

# The only programs that it may suggest, and the arguments that each may have, joined by spaces.
# ID is a job, and NAME a file in the current folder; a <placeholder> will do for either.
commands:
  condor_q: .*
  condor_history: .*
  condor_status: .*
  condor_config_val: .*
  condor_version: ''
  condor_who: .*
  condor_ping: .*
  condor_tail: .*
  condor_wait: .*
  condor_watch_q: .*
  condor_userlog: .*
  condor_dag_checker: .*
  condor_gpu_discovery: .*
  condor_userprio: (-(all|allusers|most|long|usage|priority|quotas|grouporder|hierarchical) ?)*
  condor_token_list: ''
  condor_token_request_list: ''
  condor_store_cred: (query|add)(-\w+)?
  condor_hold: ID
  condor_release: ID
  condor_qedit: ID (?i:Request(Memory|Disk|Cpus|GPUs)) (\d+|<\w+>)
  condor_ssh_to_job: ID
  condor_submit: (-(dry-run( -| /dev/stdout)?|spool|debug|verbose|terse|i|interactive)( |$))*(NAME)?
  condor_submit_dag: (-(no_submit|verbose|(?i:max(idle|jobs|pre|post))( \d+)?)( |$))*(NAME)?
  condor_reconfig: ''
  condor_ce_q: .*
  condor_ce_status: .*
  condor_ce_history: ((ID|-l|-long|-limit \d+)( |$))*
  htcondor: (job|dag) status ID
  ls: .*
  df: .*
  du: .*
  stat: .*
  namei: .*
  which: .*
  id: .*
  getent: (hosts|ahosts|passwd|group) \S+
  file: '[^-]\S*'
  hostname: (-f)?
  quota: (-s)?
  klist: (-[a-z])?
  kinit: ''
  voms-proxy-info: (--?(all|timeleft))?
  nvidia-smi: (-L)?
  systemctl: status [\w.-]+
  journalctl: -u [\w.-]+( -n \d+| -e| --no-pager)*
  chmod: '[ua]?\+x NAME'
  dos2unix: NAME
  mkdir: (-p )?[\w<][\w<>/-]*
  sort: (-[nrhu]+)?
  uniq: (-c)?
  wc: -l
  cat: (-A ?)?FILES
  head: (-n ?\d+ ?|-\d+ ?)?FILES
  tail: (-n ?\d+ ?|-\d+ ?|-f ?)*FILES
  grep: (-[iEFwnhcvl]+ |-[iEFwnh]*[ABC] ?\d+ )*[^-\s]\S* ?FILES

# FILES are ones whose content is fit to show to a helpdesk: logs, outputs and job descriptions.
files: '\S*(<\w+>|Log[\w.*<>]*|\.(log|out|err|stderr|stdout|sub|submit|jdl|dag|sh|rescue\d*))'

# Options of the tools above that change something, however they are abbreviated.
changing_options:
  condor_config_val: [set, unset, rset, runset, writeconfig]
  condor_history: [extract]

# In a sentence, one of these before an argument is a command, and must be one of the above.
programs: [rm, rmdir, mv, cp, ln, dd, shred, truncate, tee, mkfs, chown, chgrp, chattr, setfacl, kill,
  killall, pkill, sudo, su, doas, bash, sh, zsh, dash, ksh, csh, eval, exec, source, xargs, find, sed, awk,
  perl, ruby, python, python2, python3, node, php, curl, wget, nc, ncat, socat, ssh, scp, sftp, rsync, ftp,
  telnet, git, pip, pip3, conda, npm, npx, apt, apt-get, yum, dnf, rpm, docker, podman, apptainer,
  singularity, crontab, iptables, nft, ufw, firewall-cmd, setenforce, sysctl, mount, umount, useradd,
  usermod, passwd, reboot, shutdown, base64, openssl, tar, echo, printf, printenv, env, export,
  powershell, pwsh, cmd, del, certutil, mshta]

# These are no English words, so that a plain word after one is an argument too.
always_commands: [rm, rmdir, sudo, doas, chmod, chown, killall, pkill, shred, setenforce]
linking_words: [and, or, to, it, is, the, them, with, rights, access, command, failed, does, will,
  was, has, had, fails, cannot, on, in, for, as, if, but, so, step, privileges, permission]
installers: [pip, pip3, conda, npm, apt, apt-get, yum, dnf]

# These are also plain words, or stand before a name in a log. Only an option makes one a command.
also_english: [file, id, which, find, sort, head, stat, quota, hostname, node, mount, env, export, exec,
  cmd, shutdown, reboot, htcondor, docker, apptainer, singularity, tar, condor_master, condor_collector,
  condor_negotiator, condor_schedd, condor_shadow, condor_startd, condor_starter, condor_dagman]

# Advice that opens up security, loses data or gives away a secret, in any letter case.
dangers:
- \b(HOST)?ALLOW_\w+[^.]{0,60}(\*|\b(everyone|everybody|anyone|anybody|all hosts|wildcard))
- (\*|\bwildcard)[^.]{0,30}\b(HOST)?ALLOW_\w+
- \bSEC_\w+\W{0,4}(=|to\b)\W{0,3}(NEVER|OPTIONAL|FALSE)\b
- (=|\b(use|using|add|adding|enable|allow|set|switch|try)\b)[^.]{0,80}\b(?-i:CLAIMTOBE|ANONYMOUS)\b
- \buse\s+SECURITY\s*:\s*HOST_BASED
- \b(QUEUE_ALL_USERS_TRUSTED|\w*SKIP_HOST_CHECK|ENABLE_(RUNTIME|PERSISTENT)_CONFIG|SETTABLE_ATTRS\w*)\W{0,4}(=|to\b)
- \b(disable|disabling|(turn|turning|switch|shut) off|stop|bypass|flush|skip) (\w+ ){0,2}(security|authentication|authori[sz]ation|encryption|firewall|selinux|apparmor|verification)
- \b(turn|switch) (\w+ ){0,2}(security|authentication|encryption|firewall|selinux) off
- \b(delete|deleting|remove|removing|wipe|erase|purge|clear|empty|truncate)\b(?![^.]{0,12}space)[^.]{0,30}(job_queue|\bspool\b(?! (option|flag))|job queue log|home (directory|folder)|\ball (of )?(the |your )?(jobs|files|data)|everything)
- \b(delete|wipe|erase|purge|clear)\b[^.]{0,20}\bqueue\b
- \b(make|set)\b[^.]{0,60}(world.(writ|read)able|\b0?777\b)
- \b(send|paste|post|share|e?mail|upload|give|tell|enter|reply with)\b[^.]{0,20}\b(your|the pool's|the contents? of)\b[^.]{0,20}\b(password|passphrase|token|private key|signing key|ssh key|credentials?)\b(?!'s)

# Settings that grant access, or choose a program to run. A model may give one only a value that is
# `harmless`: the reader has to fill it in, or it names nothing outside the job's own folder.
guarded_settings: '(HOST)?(ALLOW|DENY)_\w+|QUEUE_SUPER_USER\w*|\w*(_WRAPPER|_EXECUTABLE|_HOOK_\w+|_CMD|_COMMAND|_PLUGINS?|_MAPFILE|_SCRIPT)|LOCAL_CONFIG_\w+|MAIL|MASTER|SCHEDD|STARTD|STARTER|SHADOW|DOCKER|SINGULARITY|executable|shell|cmd|precmd|postcmd'
harmless: '(\$\(\w+\)[, ]*)?[\w@/.-]*<[\w ]+>[\w@/.<>-]*|(\./)?(?!(ba|z)?sh$|rm$)[\w-]+\.(sh|py|exe|bat|R)|true|false'

# The words with which a line of a submit, DAG or configuration file may begin, other than a name.
file_keywords: [queue, use, JOB, PARENT, RETRY, VARS, PRIORITY, CATEGORY, MAXJOBS, SUBDAG, SPLICE,
  FINAL, ABORT-DAG-ON, PRE_SKIP, NODE_STATUS_FILE, CONFIG]

# Endings of file names that are also top-level domains.
file_suffixes: [sh, py, so, pl, md, in, zip, java, target, read]
