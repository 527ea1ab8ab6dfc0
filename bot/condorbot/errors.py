"""Faults that the person running condorbot can mend. Each message is fit to show as it is."""


class CondorbotError(Exception):
    """The command line prints these without a traceback and exits 2."""


class InputError(CondorbotError, ValueError):
    """The input is empty, binary or too large."""


class KnowledgeError(CondorbotError):
    """A knowledge folder has mistakes, each given as `file:line: what is wrong`."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = mistakes
