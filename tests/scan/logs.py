"""A real pool's logs, and longer ones made from their lines."""

import gzip
import random
import re
import string
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "logs"
NAMES = sorted(path.name.removesuffix(".gz") for path in FOLDER.glob("*.gz"))
HOSTS = 2000
USERS = "alice bob carol dave erin frank grace heidi ivan judy niaj olivia peggy rupert".split()  # noqa: SIM905
WORDS = ("run", "data", "output", "input", "test", "result", "final", "signal", "model")

_VARYING = re.compile(
    r"(?P<stamp>01/02(?:/27)? \d\d:\d\d:\d\d)"
    r"|(?:(?<=^\d{3} \()|(?<=[ (=\[]))(?P<cluster>\d{3,4})(?=\.\d+(?:\.000\)|[ ),:\]]|\.?$|\. ))"
    r"|(?:(?<=pid[ :=])|(?<=(?i:pid) = )|(?<=\) \()|(?<=dir_)|(?<=[a-z\d]_))(?P<pid>\d{3,6})(?=\b|_[\da-f]{4})"
    r"|(?<=\d_)(?P<socket>[\da-f]{4})(?=[_>]|$)"
    r"|(?P<host>node\d+\.example)|(?P<user>alice|bob)|0x(?P<address>[\da-f]{8,})"
    r"|(?<=^\t)(?P<amount>\d+)(?=  -  (?:Run|Total|Resident))"
    r"|(?:(?<=Disk \(KB\) {12}:)|(?<=Memory \(MB\) {10}:))(?P<usage> +\d+ +)(?=\d+ +\d+ $)"
    r"|(?<=Usr 0 )(?P<cpu>00:00:00)",
    re.MULTILINE,
)


@cache
def real(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes()).decode()


@cache
def _template(name):
    """The log's fixed pieces, and between them the kind and first value of what varies."""
    text, pieces, slots, end = real(name), [], [], 0
    for found in _VARYING.finditer(text):
        kind = found.lastgroup
        pieces.append(text[end : found.start(kind)])
        slots.append((kind, found[kind], len(slots) if kind in ("amount", "usage", "cpu") else 0))
        end = found.end(kind)
    return [*pieces, text[end:]], slots


def _name(number):
    chance = random.Random(number)
    return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(4, 9)))


def _fresh(kind, old, copy, chance, wide):
    match kind:
        case "stamp":
            when = datetime.strptime(f"2027-01-02 {old[-8:]}", "%Y-%m-%d %H:%M:%S")
            when += timedelta(minutes=11 * copy)
            return f"{when:%m/%d/%y %H:%M:%S}" if "/27" in old else f"{when:%m/%d %H:%M:%S}"
        case "cluster":
            return str(int(old) + 10000 * (copy + 1))
        case "pid":
            return str((int(old) + 104729 * copy) % 4194304)
        case "socket":
            return f"{chance.getrandbits(16):04x}"
        case "address":
            return f"{chance.getrandbits(47):012x}"
        case "host":
            number = (int(old[4:-8]) + 41 * copy) % HOSTS
            return (
                f"{_name(number % 50)}{number}.{_name(number % 50 + 50)}"
                if wide
                else f"node{number}.example"
            )
        case "user":
            return _name(chance.randrange(300)) if wide else USERS[(len(old) + copy) % len(USERS)]
        case "amount":
            return str(int(10 ** chance.uniform(1, 9)))
        case "usage":
            return f"    {int(10 ** chance.uniform(0, 2.5))}".ljust(len(old))
    return f"{chance.randrange(24):02}:{chance.randrange(60):02}:{chance.randrange(60):02}"


def varied(name, copy, *, wide=False):
    """The log with new job ids, times, pids, hosts, users, sockets, addresses and amounts.

    A `wide` pool has machines at 50 sites, and new users in each copy.
    """
    pieces, slots = _template(name)
    chance = random.Random(copy)
    values = {slot: _fresh(slot[0], slot[1], copy, chance, wide) for slot in dict.fromkeys(slots)}
    woven = [""] * (len(pieces) + len(slots))
    woven[::2], woven[1::2] = pieces, map(values.__getitem__, slots)
    return "".join(woven)


def write_long(path, name, size, *, wide=False):
    """Returns how many copies it took."""
    copies = 0
    with path.open("wb") as file:
        while file.tell() < size:
            file.write(varied(name, copies, wide=wide).encode())
            copies += 1
    return copies


def _held(job, name, stamp):
    return (
        f"012 ({job:03}.000.000) {stamp} Job was held.\n"
        "\tTransfer input files failure at access point ap1 while sending files to execution point "
        f"slot1_1@e.example.org. Details: reading from file /home/alice/data/{name}.root: "
        "(errno 2) No such file or directory\n\tCode 13 Subcode 2\n...\n"
    )


def _node(job, name, stamp):
    ending = "failed with status 3" if job % 10 == 0 else "completed successfully"
    lines = (
        f"Submitting HTCondor Node {name} job(s)...",
        f"Event: ULOG_SUBMIT for HTCondor Node {name} ({job}.0.0) {{{stamp}}}",
        f"Event: ULOG_EXECUTE for HTCondor Node {name} ({job}.0.0) {{{stamp}}}",
        f"Event: ULOG_JOB_TERMINATED for HTCondor Node {name} ({job}.0.0) {{{stamp}}}",
        f"Node {name} job proc ({job}.0.0) {ending}.",
    )
    return "".join(f"{stamp} {line}\n" for line in lines)


def write_free_text(path, size):
    """Holds that each name another file, or a dagman.out whose nodes do. Returns how many jobs."""
    chance, jobs = random.Random(0), 0
    entry = _node if path.name.endswith("dagman.out") else _held
    with path.open("w") as file:
        while file.tell() < size:
            jobs += 1
            name = "".join(chance.choices(f"{string.ascii_letters}0123456789__-", k=chance.randint(6, 24)))  # fmt: skip
            name = f"n{name}" if jobs % 2 else f"{'_'.join(chance.choices(WORDS, k=4))}_{jobs}"
            when = datetime(2026, 3, 15) + timedelta(seconds=jobs)
            file.write(entry(jobs, name, f"{when:%m/%d/%y %H:%M:%S}"))
    return jobs
