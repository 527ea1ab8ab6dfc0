"""A real Request Tracker on SQLite, with a bot that has the fewest rights that will do."""

import base64
import os
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import httpx

from tests.mail.servers import free_ports, program, serving

HOME = Path("/usr/share/request-tracker5")
RIGHTS = "SeeQueue ShowTicket ShowTicketComments CommentOnTicket"
QUEUES = 40

# The zone is far from UTC, since RT reads dates in queries in its own zone.
SITE = """
Set($rtname, 'test'); Set($Organization, 'example.org'); Set($Timezone, 'Asia/Tokyo');
Set($WebDomain, '127.0.0.1'); Set($WebPort, $ENV{RT_PORT});
Set($DatabaseType, 'SQLite'); Set($DatabaseName, "$ENV{RT_FOLDER}/rt.db");
Set($LogToSyslog, undef); Set($LogToFile, undef); Set($LogToSTDERR, 'error');
Set($CorrespondAddress, 'help@example.org'); Set($CommentAddress, 'help-comment@example.org');
Set($MailCommand, sub { open my $f, '>>', "$ENV{RT_FOLDER}/sent"; print $f $_[0]->as_string; 1 });
Set($BcryptCost, 4);
Set(%GnuPG, Enable => 0); Set(%SMIME, Enable => 0);
$RT::MasonDataDir = $RT::MasonSessionDir = "$ENV{RT_FOLDER}/mason";
1;
"""
PEOPLE = f"""
use RT -init;
my $system = RT->SystemUser;
$RT::Handle->BeginTransaction;
my $bot = RT::User->new($system);
$bot->Create(Name => 'condorbot', Privileged => 1);
my $public = RT::Group->new($system);
$public->LoadSystemInternalGroup('Unprivileged');
$public->PrincipalObj->GrantRight(Right => $_, Object => $RT::System)
    for qw(CreateTicket ReplyToTicket);
sub queue {{
    my ($name, @rights) = @_;
    my $queue = RT::Queue->new($system);
    $queue->Create(Name => $name);
    $bot->PrincipalObj->GrantRight(Right => $_, Object => $queue) for @rights;
}}
queue("Help $_", qw({RIGHTS})) for 1 .. {QUEUES};
queue("Users' desk", qw({RIGHTS}));
queue('Read only', qw(SeeQueue ShowTicket ShowTicketComments));
my $token = (RT::AuthToken->new($system)->Create(Owner => $bot->Id, Description => 'test'))[2];
$RT::Handle->Commit;
print $token;
"""


class Tracker:
    """Acts as the helpdesk's staff, and as its mail gateway. Each test takes a queue of its own."""

    def __init__(self, url, token, folder, staff):
        self.url, self.token, self._folder, self._staff = url, token, folder, staff
        self._numbers = count(1)

    def new_queue(self):
        return f"Help {next(self._numbers)}"

    def call(self, method, path, **options):
        response = self._staff.request(method, f"/REST/2.0/{path}", **options)
        assert response.is_success, response.text
        return response.json()

    def create(self, queue, content, subject="Help", kind="text/plain", files=(), **fields):
        attachments = [
            {"FileName": name, "FileType": form, "FileContent": base64.b64encode(data).decode()}
            for name, form, data in files
        ]
        ticket = {"Queue": queue, "Subject": subject, "Requestor": "alice@example.org"}
        body = {"Content": content, "ContentType": kind, "Attachments": attachments}
        return int(self.call("POST", "ticket", json=ticket | body | fields)["id"])

    def mail(self, queue, raw):
        form = {"queue": queue, "action": "correspond"}
        response = self._staff.post(
            "/REST/1.0/NoAuth/mail-gateway", data=form, files={"message": (None, raw)}, auth=None
        )
        assert response.text.startswith("ok"), response.text
        newest = {"query": f"Queue='{queue}'", "orderby": "id", "order": "DESC", "per_page": 1}
        return int(self.call("GET", "tickets", params=newest)["items"][0]["id"])

    def write(self, ticket, action, text):
        self.call(
            "POST", f"ticket/{ticket}/{action}", json={"Content": text, "ContentType": "text/plain"}
        )

    def by_bot(self, ticket):
        """The type and the text of everything that the bot has done on the ticket."""
        query = f"ObjectType='RT::Ticket' AND ObjectId={ticket} AND Creator='condorbot'"
        found = self.call("GET", "transactions", params={"query": query, "fields": "Type"})
        return [(each["Type"], self._text(each["id"])) for each in found["items"]]

    def comments(self, ticket):
        done = self.by_bot(ticket)
        assert {kind for kind, _ in done} <= {"Comment"}
        return [text for _, text in done]

    def sent(self):
        path = self._folder / "sent"
        return path.read_text() if path.exists() else ""

    def _text(self, transaction):
        parts = self.call(
            "GET", f"transaction/{transaction}/attachments", params={"fields": "Content"}
        )
        return "".join(part.get("Content", "") for part in parts["items"])


@contextmanager
def request_tracker(folder):
    set_up = program("rt-setup-database-5", "Request Tracker 5")
    (port,) = free_ports(1)
    for name in ("empty", "mason"):
        (folder / name).mkdir()
    (folder / "site.pm").write_text(SITE)
    environment = os.environ | {
        "RT_SITE_CONFIG": str(folder / "site.pm"),
        "RT_SITE_CONFIG_DIR": str(folder / "empty"),
        "RT_FOLDER": str(folder),
        "RT_PORT": str(port),
    }

    def run(*command):
        result = subprocess.run(command, env=environment, input="", capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result.stdout

    run(set_up, "--action", "init", "--dba-password", "")
    with closing(sqlite3.connect(folder / "rt.db")) as db:
        db.execute("PRAGMA journal_mode = WAL")  # Far fewer waits for the disk.
    token = run("perl", f"-I{HOME}/lib", "-e", PEOPLE)
    server = [HOME / "libexec/rt-server", "--server", "Standalone", "--host", "127.0.0.1"]
    url = f"http://127.0.0.1:{port}"
    with (
        serving([*server, "--port", str(port)], port, folder / "log", env=environment),
        httpx.Client(
            base_url=url, auth=("root", "password"), timeout=120, trust_env=False
        ) as staff,
    ):
        yield Tracker(url, token, folder, staff)
