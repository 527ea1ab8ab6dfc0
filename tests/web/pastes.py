"""What the web tests send."""

from email.message import EmailMessage
from random import Random

from condorbot.channels.web.samples import samples

REMOVED = samples()["Why status 102?"]
MEMORY = samples()["Held after an hour"]
RELEASED_AND_DONE = """013 (7310.000.000) 2026-05-12 11:30:00 Job was released.
\tvia condor_release (by user alice)
...
001 (7310.000.000) 2026-05-12 11:31:00 Job executing on host: <192.0.2.7:9618>
...
005 (7310.000.000) 2026-05-12 12:31:00 Job terminated.
\t(1) Normal termination (return value 0)
...
"""
MARKUP = "</textarea></samp><img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script>"
HELD_WITH_MARKUP = f"""012 (55.000.000) 2026-05-12 14:20:31 Job was held.
\tTransfer input files failure at access point ap1 while sending files to execution point slot1@node04. Details: reading from file /home/alice/{MARKUP}: (errno 2) No such file or directory
\tCode 13 Subcode 2
...
"""
SESSION_KEY = "5f1c" * 16
WITH_SECRET = (
    f"{REMOVED}05/12/26 09:41:56 (4821.0) (50112): locateStarter(): ClaimId "
    f'(<192.0.2.7:9618>#1778577242#7#[Integrity="YES";]{SESSION_KEY}) and GlobalJobId (ap1#4821.0#1) not found\n'
)
PICTURE = b"\x89PNG\r\n\x1a\n" + Random(0).randbytes(2048)


def mail(body, **attachments):
    message = EmailMessage()
    message["From"] = "Alice Example <alice@example.org>"
    message["Subject"] = "My job stopped"
    message.set_content(body)
    for name, data in attachments.items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return bytes(message)


def chatter(lines):
    return "05/12/26 09:00:00 (pid:2210) Tables are consistent\n" * lines
