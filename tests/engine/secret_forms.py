"""The ways in which secrets turn up in a paste. Every secret is made up on the spot."""

import re
import string

_BASE62 = string.ascii_letters + string.digits
_ALPHABETS = {
    "a": _BASE62,
    "b": _BASE62 + "+/",
    "u": _BASE62 + "-_",
    "h": "0123456789abcdef",
    "c": string.ascii_uppercase + "234567",
    "l": string.ascii_lowercase + string.digits,
    "d": string.digits,
}
_WORDS = ("Harbour", "Maple", "Sunshine", "Granite", "Walrus", "Lantern", "Velvet")

# «p» is a password that a person chose; «a32» is 32 characters of alphabet a.
FORMS = [
    *("DBPASS=«p»", "DB_PASSWORD='$«p»'", "PASSWORD=/«p»", "password   =   «p»", "passwd\t=\t«p»"),
    *("MYSQL_PWD=«p»", "Uid=a;Pwd=«p»;", "SECRET_KEY_BASE=«p»", "PGPASSWORD=«p» psql"),
    *("""Environment = "A=1 PW='«p» «p»' B=2\"""", 'TOKEN=""«p»""', "'PASSWORD=«p» «p»'"),
    *(r"PASSWORD=«p»\ «p»", r"\"password\": \"«p»\"", '<a n="DbPassword"><s>«p»</s></a>'),
    *("['fetch', '--password', '«p»']", '["get", "--api-key", "«p»"]', "--token=«p»"),
    *("--password «p»", "-passphrase '«p» «p»'", "mysql -u bob -p«p»", "sshpass -p «p» ssh a"),
    *("docker login -u bob -p «p»", "condor_store_cred add -p «p»", "redis-cli -a «p»"),
    *("--secret-key «p»", "https://bob:a/«p»@example.org/a", '{"refresh_token": "«l14»"}'),
    *("curl -u bob:«p»", "upload --user 1000:«d10»", "smbclient -U bob%«p»", "auth=('bob', '«p»')"),
    *("{'Authorization': 'Bearer «a24»'}", "{'X-Api-Key': '«h32»'}", "Authorization: Basic «b20»"),
    *("Cookie: sid=«l16»; b=«l12»", "my password is «p» and", "machine a login b password «p»"),
    *("https://bob:«p»@example.org/a", "https://«p»@example.org/a", "s3://bob:«d4»/«p»@host/a"),
    *(
        "url: /k/f.dat?X-Amz-Expires=3600&X-Amz-Signature=«h64»",
        "https://a.org/f?sp=r&sig=«a43»%3D",
    ),
    *("AWS_SECRET_ACCESS_KEY=«b40»", "AccountKey=«b86»==", 'TransferKey = "1#«h16»"'),
    *("eyJ«u33».eyJ«u60».«u43»", "<192.0.2.7:9618>#1798907911#1#«h40»"),
    '<192.0.2.7:9618>#1798907911#1#[Integrity="YES";Encryption="YES";]«h64»',
    *("ghp_«a36»", "github_pat_«a22»_«a59»", "glpat-«u20»", "xoxb-«d12»-«d12»-«a24»", "AKIA«c16»"),
    *("hf_«a34»", "sk-proj-«u74»", "AIza«u35»", "sk_live_«a24»", "npm_«a36»", "dop_v1_«h64»"),
    *("shpat_«h32»", "dapi«h32»", "hvs.«u90»", "SG.«u22».«u43»", "pypi-«u80»", "rdme_«l70»"),
    *("https://hooks.slack.com/services/T000/B000/«a24»", "«a32»", "«b40»", "«h40»", "«l32»"),
    *("htpasswd -b f bob «p»", "ftp.login('bob', '«p»')", "DSN=bob:«p»@tcp(db)/x", "pw%3D«p»"),
    *("password: |\n  «p»", "mot de passe : «p»", "<password>«p»</password>", "setenv MYPASS «p»"),
    "-----BEGIN PRIVATE KEY-----\n«b64»\n«b64»\n«b10»==\n-----END PRIVATE KEY-----",
    "-----BEGIN PGP PRIVATE KEY BLOCK-----\n\n«b64»\n«b12»\n-----END PGP PRIVATE KEY BLOCK-----",
    "-----BEGIN RSA PRIVATE KEY-----\n\t«b64»\n\t«b11»=\n\t-----END RSA PRIVATE KEY-----",
    r"-----BEGIN PRIVATE KEY-----\n«b64»\n«b12»\n-----END PRIVATE KEY-----\n",
]


def filled(form, chance):
    """The text, and the secrets in it."""
    secrets = []

    def secret(place):
        if place[1] == "p":
            secrets.append(
                f"{chance.choice(_WORDS)}{chance.randrange(10, 99)}{chance.choice(_WORDS)}"
            )
        else:
            secrets.append("".join(chance.choices(_ALPHABETS[place[1]], k=int(place[2]))))
        return secrets[-1]

    return re.sub(r"«(\w)(\d*)»", secret, form), secrets


def hold(text):
    return f"012 (12.000.000) 01/02 10:00:00 Job was held.\n\tFailed to execute '/a/run.sh' with arguments {text} : (errno=8: 'Exec format error')\n\tCode 6 Subcode 8\n"


def traceback(text):
    return f'My condor job failed at 10:00:00:\nTraceback (most recent call last):\n  File "run.py", line 4, in <module>\nRuntimeError: could not run {text} at all\n'


def leaked(secrets, shown):
    """Any eight characters on end."""
    pieces = (secret[at : at + 8] for secret in secrets for at in range(len(secret) - 7))
    return [piece for piece in pieces if piece in shown]
