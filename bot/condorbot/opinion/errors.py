"""Why there is no second opinion."""

from condorbot.errors import CondorbotError


class ModelError(CondorbotError):
    """Its message is our own: nothing that a server or a model said is repeated."""


class Unavailable(ModelError):
    """The server is down, slow or refusing, so the next question would fare no better."""
