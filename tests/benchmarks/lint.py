"""CPU time of the checks on large and awkward files, each at two sizes to show that it is linear.

Run: python -m tests.benchmarks.lint
"""

import time

from condorbot.lint import lint_text

HEAD = "executable = run.sh\n"


def lines(form, count):
    return "".join(form.format(n=n, next=n + 1) for n in range(count))


FILES = {
    "a chain of nodes": lambda n: lines('JOB n{n} a.sub\nVARS n{n} a="{n}"\nPARENT n{n} CHILD n{next}\n', n),
    "unknown nodes": lambda n: lines("JOB node{n} a.sub\nRETRY ndoe{n} 1\n", n),
    "scripts for all nodes": lambda n: lines("JOB n{n} a.sub\nSCRIPT PRE ALL_NODES a\n", n),
    "queue statements": lambda n: HEAD + lines("arguments = {n}\noutput = {n}.out\nqueue\n", n),
    "items": lambda n: f"{HEAD}queue a from (\n{lines('{n}' + chr(10), n)})\n",
    "a chain of macros": lambda n: HEAD + lines("m{n} = $(m{next})\n", n) + "output = $(m0)\nqueue 2",
    "a growing macro": lambda n: HEAD + lines("arguments = $(arguments) {n}\n", n) + "queue",
    "open brackets": lambda n: f"{HEAD}requirements = {'$(' * 10 * n}\nqueue {'(' * n}",
    "one long line": lambda n: f"{HEAD}requirements = {'a' * 20 * n} b\n{'a ' * 10 * n}\nqueue {'1' * n}_ in a",
    "one long DAG line": lambda n: f"JOB a{' ' * 10 * n}b c\nPARENT {'a ' * 10 * n}\nVARS a {'a' * 10 * n}",
}  # fmt: skip

if __name__ == "__main__":
    for name, make in FILES.items():
        seconds = []
        for text in (make(5_000), make(20_000)):
            start = time.process_time()
            lint_text(text)
            seconds.append(time.process_time() - start)
        print(
            f"{name:24}{len(text) / 1e6:5.1f} MB {seconds[1]:6.2f} s; a quarter of it {seconds[0]:5.2f} s"
        )
