"""How every channel gets a second opinion: within the budget, and never at an answer's cost."""

from __future__ import annotations

import logging

from condorbot.catalog import Catalog
from condorbot.channels.model_settings import ModelSettings
from condorbot.channels.state import State, StateError
from condorbot.model import Answer
from condorbot.opinion import Opinion, consult
from condorbot.opinion.budget import Rest, spend
from condorbot.opinion.errors import ModelError, Unavailable
from condorbot.opinion.prompt import Prompt

log = logging.getLogger(__name__)


class Consultant:
    """Threads may share one. The state file counts the calls."""

    def __init__(self, settings: ModelSettings, key: str) -> None:
        self.settings, self._key, self._rest = settings, key, Rest()

    def opinion_on(self, answer: Answer, catalog: Catalog) -> Opinion:
        name = self.settings.name
        try:
            return consult(answer, catalog, self._ask, name, self.settings.paste_characters)
        except Exception as error:
            # Only its kind: an error's text may quote the paste.
            problem = f"the model's reply could not be checked ({type(error).__name__})"
            return Opinion(answer, name, True, problem)

    def logged_opinion_on(self, answer: Answer, catalog: Catalog) -> Opinion:
        """For a service, which has nobody to tell of a failure but its log."""
        opinion = self.opinion_on(answer, catalog)
        if opinion.problem:
            log.warning("no second opinion: %s", opinion.problem)
        return opinion

    def _ask(self, prompt: Prompt) -> str:
        from condorbot.opinion.client import Client  # half a second, which a look-up is spared

        chosen = self.settings
        self._rest.check()
        try:
            with State() as state:
                spend(state, chosen.calls_per_day)
        except StateError as error:
            raise ModelError(f"calls cannot be counted: {error}") from None
        client = Client(
            chosen.url, chosen.name, self._key, chosen.timeout_seconds, chosen.reply_tokens
        )
        try:
            return client(prompt)
        except Unavailable as error:
            self._rest.begin(str(error))
            raise
