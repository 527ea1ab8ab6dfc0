"""The checks' examples as whole files, and the folder in which they are checked."""

import re

from condorbot.catalog.lint_tables import lint_checks

NAME = "example"
SCRIPT = "#!/bin/sh\ntrue\n"
FILES = {
    "run.sh": SCRIPT,
    "plain.sh": SCRIPT,
    "windows.sh": SCRIPT.replace("\n", "\r\n"),
    "bare.sh": "true\n",
    "empty": "",
    "a.dat": "1\n",
    "list.txt": "a\nb\n",
    "data/b.dat": "2\n",
    "common.inc": "executable = run.sh\n",
    "job.sub": "executable = run.sh\nqueue\n",
    "inner.dag": "JOB inner job.sub\n",
}
NOT_EXECUTABLE = "plain.sh"
_DAG = re.compile(r"(?im)^(?:JOB|SPLICE|SUBDAG|MAXJOBS|INCLUDE) [^:]*$")


def is_dag(text):
    return bool(_DAG.match(text.partition("\n")[0]) or "\nJOB " in text)


def whole(example):
    """One with neither an executable nor a queue statement is the middle of a submit file."""
    if is_dag(example) or re.search(r"(?m)^(executable|queue)", example):
        return f"{example}\n"
    return f"executable = run.sh\n{example}\nqueue\n"


def examples(kind):
    """Each check with each of its `fires` or `silent` examples."""
    checks = lint_checks().values()
    return [(check, whole(text)) for check in checks for text in getattr(check, kind)]


def furnish(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())
        (folder / name).chmod(0o644 if name == NOT_EXECUTABLE else 0o755)
