"""Secrets as they turn up in HTCondor users' pastes, each where a reply would quote it."""

import base64
import string
import uuid

WORDS = ("Autumn", "Granite", "Pelican", "Neutrino", "Saffron", "Tundra", "Walrus", "Quasar")
LOWER, MIXED = string.ascii_lowercase + string.digits, string.ascii_letters + string.digits


def _drawn(alphabet, length):
    return lambda chance: "".join(chance.choices(alphabet, k=length))


VALUES = {
    "<typed>": lambda chance: f"{''.join(chance.sample(WORDS, 2))}{chance.randrange(10, 99)}!",
    "<phrase>": lambda chance: "-".join(chance.sample(WORDS, 4)).lower(),
    "<short>": _drawn(MIXED, 12),
    "<lower>": _drawn(LOWER, 32),
    "<mixed>": _drawn(MIXED, 36),
    "<hex>": _drawn("0123456789abcdef", 40),
    "<base64>": lambda chance: base64.b64encode(chance.randbytes(32)).decode(),
    "<uuid>": lambda chance: str(uuid.UUID(int=chance.getrandbits(128), version=4)),
}

HOLD_REASONS = [
    "Transfer input files failure: https://data.example.org/f.root?authz=Bearer%20<mixed> gave 403",
    "Transfer input files failure: davs://alice:<typed>@dcache.example.org:2880/in.tar gave 401",
    "Transfer input files failure: https://cloud.example.org/index.php/s/<short>/download gave 404",
    "Transfer input files failure: https://www.dropbox.com/scl/fi/a/in.zip?rlkey=<lower>&dl=1 gave 404",
    "Transfer input files failure: https://acct.blob.core.windows.net/c/in?sv=2022-11-02&sig=<base64> gave 403",
    "Transfer input files failure: https://<hex>@github.com/lab/code/archive/main.zip gave 404",
    "Transfer output files failure: root://eos.example.org//eos/a.root?xrd.wantprot=unix&authz=zteos64:<mixed>",
    "Failed to execute '/home/alice/run.sh' with arguments --db-pass <typed> --n 4: (errno=2: 'No such file or directory')",
    "Failed to execute '/home/alice/run.sh' with arguments in.csv <lower> 4: (errno=2: 'No such file or directory')",
    "Failed to execute '/usr/bin/wandb' with arguments login <hex>: (errno=2: 'No such file or directory')",
    "Failed to execute '/usr/bin/iinit' with arguments <typed>: (errno=2: 'No such file or directory')",
    "Failed to execute '/usr/bin/sqlplus' with arguments cms_reader/<typed>@cmsr @q.sql: (errno=2: 'No such file or directory')",
    "Failed to execute '/usr/bin/lftp' with arguments -u alice,<typed> ftp.example.org: (errno=13: 'Permission denied')",
    "Failed to execute '/usr/bin/java' with arguments -Djavax.net.ssl.keyStorePassword=<phrase> -jar a.jar: (errno=2: 'No such file or directory')",
]
PROGRAM_OUTPUT = [
    "subprocess.CalledProcessError: Command '['docker', 'login', '-u', 'alice', '-p', '<typed>']' returned non-zero exit status 1.",
    "psycopg2.OperationalError: could not connect with dsn 'host=db user=alice password=<phrase> dbname=runs'",
    "pyodbc.Error: ('28000', 'DRIVER={ODBC Driver 18};SERVER=db;UID=alice;PWD={<typed>};')",
    "requests.exceptions.HTTPError: 401 Client Error for url: https://api.telegram.org/bot123456789:<mixed>/sendMessage",
    "ConnectionError: login failed for auth=('alice', '<typed>')",
    "ftplib.error_perm: 530 in ftp.login('alice', '<typed>')",
    "ValueError: Invalid header value b'Token <hex>\\n'",
    "openai.AuthenticationError: Incorrect API key provided: <lower>.",
    "Exception: Missing/incomplete configuration: url: https://cds.example.org/api, key: 123456:<uuid>",
    "redis.exceptions.ConnectionError: Error connecting to redis://:<phrase>@cache.example.org:6379/0",
    "KeyError: environ({'HOME': '/srv', 'MP_API_KEY': '<lower>', 'LANG': 'C'})",
    "RuntimeError: bad Namespace(epochs=3, hf_auth='<mixed>', lr=0.1)",
    "RuntimeError: no server at http://127.0.0.1:8888/lab?token=<hex>",
    "RuntimeError: os.environ['EARTHDATA_PASSWORD'] = '<typed>' had no effect",
    'RuntimeError: Sys.setenv(DB_PW = "<typed>") failed',
    "RuntimeError: cannot parse <server><username>alice</username><password><typed></password></server>",
    "RuntimeError: in pymysql.connect('db', 'alice', '<typed>', 'runs')",
    "RuntimeError: at db_password <- '<phrase>'",
]
COMMANDS = [
    "echo '<typed>' | kinit alice@EXAMPLE.ORG",
    "echo <phrase> | voms-proxy-init -voms cms -pwstdin",
    "condor_store_cred add -c -p <typed>",
    "openssl pkcs12 -in me.p12 -passin pass:<phrase> -out userkey.pem",
    "curl -H 'X-Rucio-Auth-Token: alice-/CN=alice-unknown-<hex>' https://rucio.example.org/dids",
    "curl -b 'sessionid=<lower>' https://portal.example.org/in.tar",
    "aws configure set aws_secret_access_key <base64>",
    "mc alias set store https://s3.example.org alice <phrase>",
    "smbclient //files/share -U alice%<typed>",
    "setenv PGPASSWORD <phrase>",
    "vault login hvs.<mixed>",
    "unzip -P <typed> data.zip",
    "kinit alice <<< '<typed>'",
    "echo 'machine urs.example.org login alice password <phrase>' > .netrc",
    "echo 'db.example.org:5432:runs:alice:<typed>' > .pgpass",
    "globus session consent --auth-code <short>",
    "net use Z: //files/share <typed> /user:alice",
    "myproxy-logon -S <<< <phrase>",
    "echo -n <phrase> | condor_store_cred add -c -i -",
    "echo <phrase> > /etc/condor/passwords.d/POOL",
]
SETTINGS = [
    "environment = \"HOME=/srv SINGULARITY_DOCKER_PASSWORD='<typed>' N=4\"",
    "environment = A=1;COMET_KEY=<short>;B=2",
    'arguments = "-user alice -pw <typed> -n $(Process)"',
    '+DatabaseCredentials = "alice:<typed>"',
    'ClaimId = "<192.0.2.7:9618>#1700000000#12#[Encryption=\\"YES\\";Integrity=\\"YES\\";]<hex>"',
    'TransferKey = "1#<hex>"',
    "MyProxyPassword = <phrase>",
    'CONDOR_PRIVATE_INHERIT=SessionKey:a1b2:77:1700000000#[CryptoMethods="AES";]<hex>',
    "BOX_CLIENT_SECRET : <lower>",
]
PROSE = [
    "my password is <typed> and it works on the login node",
    "I log in as alice with the password <typed> as always",
    "the pool password (<phrase>) is the same on both",
    "I tried alice / <typed> as user name and password",
    "it asks Enter GRID pass phrase for this identity: <typed>",
    "kinit takes Password for alice@EXAMPLE.ORG: <phrase>",
    "here is the token that they gave me, <lower>, in case it helps",
]


def held(reason):
    return f"012 (012.000.000) 2026-01-02 10:00:00 Job was held.\n\t{reason}\n\tCode 13 Subcode 2\n...\n"


def _traceback(line):
    return f'My condor job fails:\n\nTraceback (most recent call last):\n  File "/srv/run.py", line 3, in <module>\n    main()\n{line}\n'


def _transcript(command):
    return f"My condor job's .err has:\n\n/var/lib/condor/execute/dir_77/condor_exec.exe: line 4: {command}: command not found\n"


def _submitted(line):
    return f"$ condor_submit job.sub\nSubmitting job(s)\nERROR: Parse error in expression: {line}\n"


def _told(words):
    return f"condor_submit says ERROR: Failed to connect to local queue manager but {words}\n"


# Each form, and what makes a paste of it.
EVERYDAY = {
    form: setting
    for forms, setting in (
        (HOLD_REASONS, held),
        (PROGRAM_OUTPUT, _traceback),
        (COMMANDS, _transcript),
        (SETTINGS, _submitted),
        (PROSE, _told),
    )
    for form in forms
}


def filled(form, chance):
    """The form with a new value in it, and that value."""
    slot = next(slot for slot in VALUES if slot in form)
    secret = VALUES[slot](chance)
    return form.replace(slot, secret), secret
