"""Sending a reply to a list."""

from __future__ import annotations

import smtplib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from condorbot.channels.mail.credentials import Credential, credential
from condorbot.channels.mail.options import SMTP_PASSWORD, MailOptions
from condorbot.channels.settings import SettingsError, secret
from condorbot.channels.watching import TIMEOUT, tls_context, unreachable

_PORTS = {"tls": 465, "starttls": 587, "none": 25}


def check_smtp(options: MailOptions) -> None:
    """Log in and leave, so that a mistake shows at the start and not at the first reply."""
    with _session(options):
        pass


def send(options: MailOptions, mail: bytes, to: str) -> None:
    """The envelope's sender is empty unless it is set, so that a bounce cannot come back."""
    with _session(options) as server:
        server.sendmail(options.envelope_sender, [to], mail.replace(b"\n", b"\r\n"))


@contextmanager
def _session(options: MailOptions) -> Iterator[smtplib.SMTP]:
    host, port = options.smtp_host, options.smtp_port or _PORTS[options.smtp_security]
    tls = tls_context(options.ca_file)
    # The name for EHLO is given because smtplib's own look-up can stall on DNS.
    name = options.address.partition("@")[2]
    try:
        with closing(
            smtplib.SMTP_SSL(host, port, name, timeout=TIMEOUT, context=tls)
            if options.smtp_security == "tls"
            else smtplib.SMTP(host, port, name, timeout=TIMEOUT)
        ) as server:
            if options.smtp_security == "starttls":
                server.starttls(context=tls)
            _log_in(server, options)
            yield server
            with suppress(OSError):  # The mail has been accepted, however the goodbye goes.
                server.quit()
    except smtplib.SMTPAuthenticationError:
        raise SettingsError(f"{host} refused the SMTP login: see `smtp_user`") from None
    except smtplib.SMTPNotSupportedError as error:
        raise SettingsError(f"{host}: {error} See `smtp_security` and `smtp_user`.") from None
    except OSError as error:
        raise unreachable(f"the SMTP server {host}", error) from None


def _log_in(server: smtplib.SMTP, options: MailOptions) -> None:
    user = options.login if options.smtp_user is None else options.smtp_user
    server.ehlo_or_helo_if_needed()
    if not user:
        return
    password = secret(SMTP_PASSWORD, required=False)
    key = Credential(password, is_token=False) if password else credential(options)
    if not (user + key.value).isascii():
        raise SettingsError("the user and password for SMTP must be ASCII")
    if key.is_token:
        offer = f"user={user}\x01auth=Bearer {key.value}\x01\x01"
        # A refusal comes as a challenge, which wants an empty answer.
        server.auth("XOAUTH2", lambda challenge=None: offer if challenge is None else "")
    else:
        server.login(user, key.value)
