"""A real Dovecot, in which any user logs in with PASSWORD, and a relay that can cut a connection."""

import os
import select
import socket
import socketserver
import ssl
import tempfile
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import imap_tools

from tests.mail.mails import parsed
from tests.mail.servers import PATIENCE, free_ports, program, serving

PASSWORD = "correct-horse"
DRAFTS = "Entwürfe"

CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = yes
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
first_valid_uid = 1
mail_fsync = never
mail_location = maildir:{folder}/mail/%u
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
passdb {{
  driver = static
  args = password={password} nodelay=y
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
namespace inbox {{
  inbox = yes
  mailbox {drafts} {{
    special_use = \\Drafts
    auto = subscribe
  }}
}}
"""


@dataclass
class Dovecot:
    port: int
    tls_port: int


class Account:
    """A mailbox as the helpdesk's staff see it."""

    def __init__(self, server, user):
        self.user = user
        self.box = imap_tools.MailBoxUnencrypted("127.0.0.1", server.port, PATIENCE)
        self.box.login(user, PASSWORD, initial_folder=None)

    def deliver(self, *mails, folder="INBOX", **options):
        for mail in mails:
            self.box.append(mail, folder, **options)

    def messages(self, folder):
        self.box.folder.set(folder, readonly=True)
        return list(self.box.fetch(mark_seen=False))

    def drafts(self, folder=DRAFTS):
        return [parsed(each.obj.as_bytes()) for each in self.messages(folder)]

    def answered(self):
        return sorted(draft["In-Reply-To"] for draft in self.drafts())

    def delete_drafts(self):
        self.box.folder.set(DRAFTS)
        self.box.delete(self.box.uids())


@contextmanager
def dovecot(certificate):
    executable = program("dovecot", "Dovecot")
    import grp
    import pwd

    # Dovecot will not keep mail as root, and `nobody` cannot enter pytest's own folders.
    user = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
    server = Dovecot(*free_ports(2))
    with tempfile.TemporaryDirectory(prefix="dovecot-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", user.pw_uid, user.pw_gid)
        certificate.private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        owner = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        config = CONFIG.format(
            folder=folder, password=PASSWORD, drafts=DRAFTS, **owner, **vars(server)
        )
        (folder / "conf").write_text(config, encoding="utf-8")
        with serving([executable, "-F", "-c", folder / "conf"], server.port, folder / "output"):
            yield server


def server_context(certificate):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)
    return context


class Relay(socketserver.ThreadingTCPServer):
    """Hangs up instead of passing on bytes that `cuts` is true of, in either direction."""

    daemon_threads = True

    def __init__(self, target_port):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self._target_port = self.server_address[1], target_port
        self.cuts = lambda data: False
        self.cut_count = 0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def finish_request(self, request, client_address):
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self._target_port)) as target,
        ):
            for end in (request, target):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([request, target], [], [])[0][0]
                data = source.recv(65536)
                if not data:
                    return
                if self.cuts(data):
                    self.cut_count += 1
                    return
                (target if source is request else request).sendall(data)
