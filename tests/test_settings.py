"""The settings file."""

import argparse
import re
from dataclasses import fields
from pathlib import Path

import pytest

import condorbot
from condorbot.channels.cli.options import add_knowledge_options
from condorbot.channels.mail.options import MailOptions
from condorbot.channels.model_settings import ModelSettings
from condorbot.channels.settings import (
    SettingsError,
    Site,
    chosen_settings,
    load_settings,
    secret,
)
from condorbot.channels.slack.settings import SlackSettings
from condorbot.channels.tracker.options import TrackerOptions
from condorbot.channels.web.settings import WebSettings

ROOT = Path(__file__).parent.parent
SHAPES = {
    "model": ModelSettings,
    "site": Site,
    "mail": MailOptions,
    "slack": SlackSettings,
    "web": WebSettings,
    "rt": TrackerOptions,
}
RT = '[rt]\nqueues = ["General"]\n'


def read_all(path):
    settings = load_settings(path)
    return {name: settings.section(name, SHAPES[name]) for name in settings.tables}


def test_no_file_means_the_defaults():
    assert load_settings(None).site == Site()
    with pytest.raises(SettingsError, match=r"\[rt\] needs `url`.*--settings"):
        load_settings(None).section("rt", TrackerOptions)


def test_a_file_from_notepad_is_read_and_paths_start_at_its_folder(tmp_path):
    path = tmp_path / "s.toml"
    path.write_bytes(
        '[site]\r\nknowledge = "ours"\r\nsignature = """\r\nÉ\r\nF"""\r\n'.encode("utf-8-sig")
    )
    assert load_settings(path).site == Site("É\nF", tmp_path / "ours")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[site", "not valid TOML.*line|not valid TOML.*end of document"),
        ("[mial]", "no section .mial.. Did you mean `mail`"),
        ('signature = "x"', "under a section's heading"),
        ('[mail]\nimap_hots = "x"', "Did you mean `imap_host`"),
        ('[mail]\nimap_port = "993"', "imap_port must be a whole number"),
        ("[mail]\nimap_port = true", "imap_port must be a whole number"),
        ("[mail]\nimap_port = 70000", "from 1 to 65535"),
        ('[mail]\nimap_host = "imap.example.org:993"', "name alone"),
        ('[mail]\nimap_security = "ssl"', 'must be "tls" or "starttls" or "none"'),
        (
            '[mail]\nimap_host = "imap.example.org"\nimap_security = "none"',
            "only for a server on this machine",
        ),
        ('[mail]\naddress = "Help <help@x>"', "bare address"),
        ("[mail]\npoll_seconds = nan", "more than 0"),
        ('[[mail.lists]]\nid = "u.x"', "lists, item 1, needs `address`"),
        ('[[mail.lists]]\nid = "u.x"\naddress = "u@x"', "needs `smtp_host`"),
        ('[mail]\npassword = "hunter2"', "is a secret.*set CONDORBOT_MAIL_PASSWORD in"),
        ('[mail]\nsmtp_password = "hunter2"', "set CONDORBOT_SMTP_PASSWORD in"),
        (f'{RT}api_token = "hunter2"', "is a secret.*CONDORBOT_RT_TOKEN"),
        (f'{RT}url = "https://bot:hunter2@rt.example.org"', "the token goes in"),
        (f'{RT}url = "http://rt.example.org"', "must start with https"),
        (f'{RT}url = "rt.example.org"', "an address such as"),
        ('[rt]\nurl = "https://rt.example.org"\nqueues = "General"', "must be a list"),
    ],
)
def test_a_mistake_is_named_and_no_secret_is_repeated(tmp_path, text, said):
    path = tmp_path / "s.toml"
    path.write_text(text)
    with pytest.raises(SettingsError, match=said) as raised:
        read_all(path)
    assert str(path) in str(raised.value)
    assert "hunter2" not in str(raised.value)


def test_a_missing_file_is_a_mistake(tmp_path):
    with pytest.raises(SettingsError, match="cannot read the settings file"):
        load_settings(tmp_path / "none.toml")


def test_the_option_wins_over_the_variable_and_that_over_the_file(tmp_path, monkeypatch):
    def folder(*words):
        parser = argparse.ArgumentParser()
        add_knowledge_options(parser)
        return chosen_settings(parser.parse_args(words)).catalog()

    monkeypatch.setattr(condorbot, "load_knowledge", lambda path: path.name)
    (tmp_path / "s.toml").write_text('[site]\nknowledge = "file"')
    monkeypatch.setenv("CONDORBOT_SETTINGS", str(tmp_path / "s.toml"))
    monkeypatch.delenv("CONDORBOT_KNOWLEDGE", raising=False)
    assert folder() == "file"
    monkeypatch.setenv("CONDORBOT_KNOWLEDGE", "variable")
    assert (folder(), folder("--knowledge", "option")) == ("variable", "option")


def test_a_secret_comes_from_its_variable_or_its_file(tmp_path, monkeypatch):
    with pytest.raises(SettingsError, match="set CONDORBOT_X in the environment"):
        secret("CONDORBOT_X")
    (tmp_path / "x").write_text("from a file\n")
    monkeypatch.setenv("CONDORBOT_X_FILE", str(tmp_path / "x"))
    assert secret("CONDORBOT_X") == "from a file"
    monkeypatch.setenv("CONDORBOT_X", "direct")
    assert secret("CONDORBOT_X") == "direct"


def test_the_example_loads_and_shows_every_setting(tmp_path):
    example = ROOT / "deploy" / "settings.example.toml"
    assert read_all(example).keys() == SHAPES.keys()
    path = tmp_path / "s.toml"
    path.write_text(re.sub(r"(?m)^#(?=\S)", "", example.read_text()))
    assert read_all(path)["mail"].lists
    shown = {name: set(table) for name, table in load_settings(path).tables.items()}
    assert shown == {name: {each.name for each in fields(shape)} for name, shape in SHAPES.items()}
