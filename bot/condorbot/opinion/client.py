"""One request to a server with the OpenAI chat API, bounded in time and size."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Thread
from typing import Any

import httpx2
import openai

from condorbot.opinion.errors import ModelError, Unavailable
from condorbot.opinion.prompt import Prompt
from condorbot.opinion.reply import SCHEMA
from condorbot.paste.secrets import MASK

LARGEST_RESPONSE = 2**19
_HEADERS_SENT = ("host", "accept", "content-type", "content-length")
_REFUSALS = {
    401: "refused the key",
    403: "refused the key",
    404: "has no such model or path; the URL usually ends in /v1",
    429: "is limiting our requests",
}


@dataclass(frozen=True)
class Client:
    url: str
    model: str
    key: str = field(repr=False)
    seconds: float
    reply_tokens: int

    def __call__(self, prompt: Prompt) -> str:
        reply: Future[str] = Future()
        # The caller's thread may have an event loop of its own, and a name look-up may hang.
        Thread(target=self._fulfil, args=(reply, prompt), daemon=True).start()
        try:
            text = reply.result(self.seconds)
        except TimeoutError:
            raise Unavailable(f"the model took more than {self.seconds:g} seconds") from None
        except openai.APIStatusError as error:
            raise _refusal(error.status_code) from None
        except (openai.OpenAIError, httpx2.HTTPError) as error:
            if isinstance(error.__cause__, ModelError):
                raise error.__cause__ from None
            raise Unavailable("the model's server cannot be reached") from None
        return text.replace(self.key, MASK) if self.key else text

    def _fulfil(self, reply: Future[str], prompt: Prompt) -> None:
        try:
            reply.set_result(asyncio.run(asyncio.wait_for(self._ask(prompt), self.seconds)))
        except Exception as error:
            reply.set_exception(error)

    async def _ask(self, prompt: Prompt) -> str:
        http = httpx2.AsyncClient(transport=_Guarded(self.key), trust_env=False)
        schema = {"name": "finding", "strict": True, "schema": SCHEMA}
        async with openai.AsyncOpenAI(
            base_url=self.url, api_key="unused", http_client=http, max_retries=0, timeout=None
        ) as client:
            try:
                return await self._complete(
                    client,
                    prompt,
                    response_format={"type": "json_schema", "json_schema": schema},
                    temperature=0,
                    max_tokens=self.reply_tokens,
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError):
                # Some servers have no structured output, and reasoning models refuse the other two.
                return await self._complete(client, prompt, max_completion_tokens=self.reply_tokens)

    async def _complete(self, client: openai.AsyncOpenAI, prompt: Prompt, **options: Any) -> str:
        try:
            completion = await client.chat.completions.create(
                model=self.model,
                messages=[
                    {"role": "system", "content": prompt.system},
                    {"role": "user", "content": prompt.user},
                ],
                **options,
            )
            text = completion.choices[0].message.content
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
            text = None
        if not isinstance(text, str):
            raise ModelError("the server's response was no chat completion")
        return text


def _refusal(status: int) -> ModelError:
    said = "redirects elsewhere" if 300 <= status < 400 else _REFUSALS.get(status, "refused")
    # A prompt that is too long for the model says nothing of the next one.
    kind = ModelError if status in (400, 413, 422) else Unavailable
    return kind(f"the model's server {said} (HTTP {status})")


class _Guarded(httpx2.AsyncHTTPTransport):
    """The library would add headers from OPENAI_* variables, which are meant for another server."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self._headers = {"user-agent": "condorbot", "accept-encoding": "identity"}
        self._headers |= {"authorization": f"Bearer {key}"} if key else {}

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        kept = {name: request.headers[name] for name in _HEADERS_SENT if name in request.headers}
        request.headers = httpx2.Headers(kept | self._headers)
        response = await super().handle_async_request(request)
        try:
            body = b"".join([chunk async for chunk in _bounded(response.aiter_raw())])
        finally:
            await response.aclose()
        # With no other header, nothing is unpacked and there is nowhere to be redirected to.
        headers = {"content-type": "application/json"}
        return httpx2.Response(response.status_code, headers=headers, content=body)


async def _bounded(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in chunks:
        size += len(chunk)
        if size > LARGEST_RESPONSE:
            raise ModelError("the model's reply was too large")
        yield chunk
