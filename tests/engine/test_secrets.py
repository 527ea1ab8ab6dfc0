import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot import answer, answer_data
from condorbot.paste import mask
from tests.engine.damage import DAMAGE, quoted, terminal_wrapped

KEY = "3f9a1c77e0b24d58" * 4
SIGNATURE = "Qm9ndXMtc2lnbmF0dXJlLTEyMzQ1Njc4OTAxMjM0NTY"
JWT = f"eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJzdWIiOiJhbGljZUBleGFtcGxlLm9yZyJ9.{SIGNATURE}"
CLAIM = f'<192.0.2.7:9618>#1798907911#1#[Integrity="YES";Encryption="YES";]{KEY}'
SECRETS = [
    (f"ClaimId ({CLAIM})", KEY),
    (f"<192.0.2.7:9618>#1798907911#1#{KEY[:40]}", KEY[:40]),
    (JWT, SIGNATURE),
    ("Authorization: Bearer a1b2c3d4e5f6g7h8", "a1b2c3d4e5f6g7h8"),
    ("https://s3.example.org/a?X-Amz-Signature=0a1b2c3d4e5f6a7b8c9d", "0a1b2c3d4e5f6a7b8c9d"),
    ("https://alice:hunter2hunter2@data.example.org/a", "hunter2hunter2"),
    ("DB_PASSWORD=hunter2hunter2", "hunter2hunter2"),
    ("AWS_SECRET_ACCESS_KEY=wJalrXUtnFEMIK7MDENG", "wJalrXUtnFEMIK7MDENG"),
    ('{"refresh_token": "r3fr3shr3fr3sh"}', "r3fr3shr3fr3sh"),
    ("--password hunter2hunter2", "hunter2hunter2"),
    ('TransferKey = "1#6a3b4c5d6e7f8a9b"', "6a3b4c5d6e7f8a9b"),
    ("xoxb-" + "1234567890-abcdefghij", "1234567890-abcdefghij"),
]


def hold(text):
    return f"012 (12.000.000) 01/02 10:00:00 Job was held.\n\tFailed to execute '/a/run.sh' with arguments {text} : (errno=8: 'Exec format error')\n\tCode 6 Subcode 8\n"


def leaks(result, secret):
    shown = json.dumps(answer_data(result)) + result.masked
    return any(secret[start : start + 12] in shown for start in range(len(secret) - 11))


@pytest.mark.parametrize(("text", "secret"), SECRETS)
@pytest.mark.parametrize("damage", [name for name in DAMAGE if name != "terminal"])
def test_a_secret_reaches_no_part_of_the_answer_and_the_asker_is_told(text, secret, damage):
    result = answer(DAMAGE[damage](hold(text)))
    assert not leaks(result, secret)
    assert any(note.kind.startswith("secret") for note in result.notes)
    assert result.findings[0].cause == "executable-format"


@given(st.integers(40, 140), st.sampled_from(SECRETS[:3]))
@settings(derandomize=True, max_examples=150, deadline=None)
def test_a_key_is_masked_wherever_a_terminal_cuts_it(width, case):
    text, secret = case
    assert not leaks(answer(quoted(terminal_wrapped(hold(text), width))), secret)


def test_a_private_key_is_masked_line_for_line():
    pem = "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\nBKcwggSjAgEAAoIBAQ==\n-----END PRIVATE KEY-----"
    assert mask(pem) == "-----BEGIN PRIVATE KEY-----\n[masked]\n[masked]\n-----END PRIVATE KEY-----"


@pytest.mark.parametrize(
    "text",
    [
        "ClaimId (<192.0.2.7:9618?addrs=192.0.2.7-9618&noUDP&sock=startd_1_a>#1798907884#1#...)",
        'GlobalJobId = "ap1.example.org#12.0#1798907884"',
        "SEC_PASSWORD_FILE = /etc/condor/pool_password",
        "TOKEN: No token found.",
        "Failed to request a new token: DAEMON:1:failed to start command",
        "use_scitoken = true",
        "SEC_DEFAULT_AUTHENTICATION_METHODS = FS, PASSWORD, IDTOKENS",
        "my password is stored and valid",
    ],
)
def test_what_is_no_secret_is_left_alone(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "form",
    [
        *("--secret-key {}", "--passphrase {}", "-u alice:{}", "--user alice:{}"),
        *("MYSQL_PWD={}", "Pwd={};", "Uid=a;pwd={};", "AccountKey={}=="),
        *("https://{}@example.org/a", "https://alice:a/{}@example.org/a"),
        "https://hooks.slack.com/services/T000/B000/{}",
    ],
)
def test_a_secret_among_a_jobs_arguments(form):
    text = f"Failed to execute '/bin/run.sh' with arguments {form.format('Zq8xW3kP9mT2vL7n')} now"
    assert "Zq8xW3kP9mT2vL7n" not in answer(text).masked


@pytest.mark.parametrize("user", ["alice", "4lice", "12345", "$USER"])
@pytest.mark.parametrize(
    ("program", "password"),
    [
        *(("curl", "123456"), ("curl", "root"), ("curl", "2024-summer")),
        *(("upload", "2024-summer"), ("upload", "users!1"), ("upload", "hunter2")),
    ],
)
def test_a_password_after_a_user_is_masked_whatever_either_looks_like(program, user, password):
    assert mask(f"{program} -u {user}:{password} a") == f"{program} -u {user}:[masked] a"


@pytest.mark.parametrize(
    "text",
    ["PWD=/tmp", "https://example.org:8443/a/b", "docker://ubuntu:22.04@sha256:0a1b"],
)  # fmt: skip
def test_what_only_looks_like_one_is_kept(text):
    assert answer(text).masked == text
