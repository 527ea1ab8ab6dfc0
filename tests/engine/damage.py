"""What happens to a paste on its way to us."""

import html
import json
import re
import textwrap


def mail_wrapped(text, width=72):
    wrapper = textwrap.TextWrapper(
        width,
        expand_tabs=False,
        replace_whitespace=False,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return "\n".join("\n".join(wrapper.wrap(line)) for line in text.split("\n"))


def filled_to(text, width):
    """At spaces and hyphens, and in the middle of a word that is too long."""
    wrapper = textwrap.TextWrapper(width, expand_tabs=False, replace_whitespace=False)
    return "\n".join("\n".join(wrapper.wrap(line)) for line in text.split("\n"))


def terminal_wrapped(text, width=80):
    return "\n".join(
        line[start : start + width]
        for line in text.split("\n")
        for start in range(0, len(line) or 1, width)
    )


def quoted(text, depth=1):
    return "\n".join("> " * depth + line for line in text.split("\n"))


def relayed(relay):
    """Each paragraph of log lines goes through another program; the asker's words do not."""
    return lambda text: "\n\n".join(
        "\n".join(relay(n, line) for n, line in enumerate(paragraph.splitlines(), 98))
        if re.search(r"\d\d:\d\d:\d\d", paragraph)
        else paragraph
        for paragraph in text.split("\n\n")
    )


def _clock(n):
    return f"11:{n // 60 % 60:02}:{n % 60:02}"


def _level(n):
    return ("INFO", "INFO", "WARNING", "DEBUG")[n % 4]


def _csv(line):
    return '"' + line.replace('"', '""') + '"'


RELAYS = {
    name: relayed(relay)
    for name, relay in {
        "commented": lambda n, line: f"# {line}",
        "numbered": lambda n, line: f"{n:7} {line.expandtabs()}",
        "logger": lambda n, line: f"[{_level(n)}] pipeline.batch:{n} - {line}",
        "json-lines": lambda n, line: json.dumps({"log": f"{line}\n", "stream": "stdout"}),
        "compose": lambda n, line: f"submit-1  | {line}",
        "kubectl": lambda n, line: f"[pod/condor-7d9f/schedd] {line}",
        "pdsh": lambda n, line: f"ap1: {line}",
        "cat -n": lambda n, line: f"{n:6}\t{line}",
        "diff": lambda n, line: f"+{line}",
        "slashes": lambda n, line: f"// {line}",
        "table": lambda n, line: f"| {line} |",
        "ci": lambda n, line: f"2027-02-03T{_clock(n)}.{n:07}Z {line}",
        "ansible": lambda n, line: f"        {json.dumps(line)},",
        "syslog": lambda n, line: f"Feb  3 {_clock(n)} ap1 relay[77]: {line}",
        "logfmt": lambda n, line: f"ts={n}.5 level=info msg={json.dumps(line)} seq={n}",
        "bullets": lambda n, line: f"- {line}",
        "csv": lambda n, line: f"{n},ap1,{_csv(line)}",
        "glog": lambda n, line: f"I0203 {_clock(n)}.{n:06}    4121 runner.go:88] {line}",
        "mpi": lambda n, line: f"[1,{n % 3}]<stdout>:{line}",
        "cri": lambda n, line: f"2027-02-03T{_clock(n)}.123456789Z stdout F {line}",
        "wordy": lambda n, line: f"{_clock(n)} INFO watch: line from the log: {line}",
        "dicts": lambda n, line: str({"level": "info", "entry": line}),
        "suffix": lambda n, line: f"{line}  [relay seq={n}]",
    }.items()
}

DAMAGE = {
    "crlf": lambda text: text.replace("\r", "").replace("\n", "\r\n"),
    "wrapped": mail_wrapped,
    "reply": lambda text: (
        f"Is there news?\n\nYesterday somebody wrote:\n{quoted(mail_wrapped(text))}"
    ),
    "deeply quoted": lambda text: quoted(text, 3),
    "unindented": lambda text: re.sub(r"(?m)^[ \t]+", "", text),
    "non-breaking": lambda text: text.expandtabs(4).replace("  ", "\u00a0\u00a0"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "chat": lambda text: f"```{html.escape(text.strip(), quote=False)}```",
    "coloured": lambda text: re.sub(
        r"(?i)error|\d+\.\d+", "\x1b[01;31m\x1b[K\\g<0>\x1b[m\x1b[K", text
    ),
    "terminal": terminal_wrapped,
    **{name: RELAYS[name] for name in ("commented", "numbered", "logger", "json-lines")},
}
