"""Rebuild the lists that a model's words are checked against: `python tests/names/from_manual.py HTCONDOR_CHECKOUT`."""

import re
import sys
from pathlib import Path

NAMES = Path(__file__).parents[2] / "knowledge" / "names"
COMPOUND = r"\b(?:_?[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+|[A-Z]+[a-z0-9]+[A-Z][A-Za-z0-9]*)\b"
OPTION = r"(?<![\w-])--?([A-Za-z][\w-]*)"
EXAMPLE_KEY = r"\d[A-Za-z]+\d[A-Za-z]+\d|[^_]{40}"
SUBSYSTEMS = "MASTER|COLLECTOR|NEGOTIATOR|SCHEDD|SHADOW|STARTD|STARTER|CREDD|GRIDMANAGER|DAGMAN|JOB_ROUTER|SHARED_PORT|DEFRAG|PROCD|KBDD|HAD|TOOL|SUBMIT"
LEVELS = "DEFAULT|CLIENT|READ|WRITE|ADMINISTRATOR|CONFIG|DAEMON|NEGOTIATOR|ADVERTISE_MASTER|ADVERTISE_STARTD|ADVERTISE_SCHEDD"
# With less fixed text than this, a knob with a part of the site's choosing would fit any name.
LEAST_FIXED = 9


def read(paths):
    return "\n".join(path.read_text("utf-8", "replace") for path in paths).replace("\\", "")


def write(name, about, rows):
    unique = {row.lower(): row for row in sorted(rows, reverse=True)}
    lines = [f"# {about} Made by tests/names/from_manual.py.", *map(unique.get, sorted(unique))]
    (NAMES / name).write_text("\n".join(lines) + "\n", "utf-8")


def tool_options(docs, manual):
    for page in sorted(docs.glob("man-pages/condor_*.rst")):
        bold = " ".join(re.findall(r"\*\*(-.+?)\*\*", read([page])))
        shown = " ".join(re.findall(rf"(?:\$ |``){page.stem}( [^|;`'\"\n]*)", manual))
        options = {word.lower() for word in re.findall(OPTION, f"{bold} {shown}")}
        yield " ".join([page.stem, *sorted(options | {"help"})])


def knob_forms(manual):
    for name in set(re.findall(r":macro-def:`([^`\[]+)", manual)):
        form = name.upper().replace("<SUBSYS>", f"(?:{SUBSYSTEMS})")
        form = re.sub(r"\*|<ACCESS-LEVEL>", f"(?:{LEVELS})", form).replace("<N>", r"\d+")
        if "<" not in form or len(re.sub(r"<.*?>", "", name)) >= LEAST_FIXED:
            yield re.sub(r"<.*?>", r"\\w+", form)


def main(source):
    docs, utils = source / "docs", source / "src"
    manual = read(sorted(docs.rglob("*.rst")))
    defaults = re.findall(r"^\[(\w+)\]", read([utils / "condor_utils/param_info.in"]), re.M)
    listed = set((NAMES / "knobs.txt").read_text("utf-8").upper().split())
    knobs = {form for form in (*knob_forms(manual), *defaults) if form.upper() not in listed}
    header = read([utils / "condor_includes/condor_attributes.h"])
    attributes = {
        *re.findall(r":classad-attribute-def:`(\w+)`", manual),
        *re.findall(r'#define\s+ATTR_\w+\s+"(\w+)"', header),
    }
    known = {name.lower() for name in (*listed, *knobs, *attributes)}
    others = {
        word
        for word in re.findall(COMPOUND, manual)
        if word.lower() not in known and not re.search(EXAMPLE_KEY, word)
    }
    write("tool-options.txt", "Each tool, and its options.", tool_options(docs, manual))
    write("knob-forms.txt", "Knobs beyond knobs.txt, as regular expressions.", knobs)
    write("ad-attributes.txt", "The attributes of every kind of ClassAd.", attributes)
    write("manual-names.txt", "Every other compound name that the manual uses.", others)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
