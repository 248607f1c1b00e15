"""An OpenAI-compatible endpoint that words the agents' public lines. Without it, their grammar speaks."""

import asyncio
import logging
import time
from dataclasses import replace

import aiohttp
import msgspec

from detectors.agents import rewording
from games.commands import Speak
from games.transcript import Transcript

TIMEOUT_SECONDS = 4.0
MAX_TOKENS = 32
MAX_REPLY_BYTES = 2**16
FAILURES_BEFORE_REST = 3
REST_SECONDS = 60.0  # so that a dead endpoint does not delay every line by the timeout

log = logging.getLogger(__name__)


class _Message(msgspec.Struct):
    content: str


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


class Voice:
    def __init__(self, url: str, model: str, key: str | None, timeout: float = TIMEOUT_SECONDS) -> None:
        """`url` is the API's base, such as http://localhost:8080/v1."""
        self._url = url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._model = model
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._timeout = timeout
        self._session: aiohttp.ClientSession | None = None
        self._failures = 0
        self._resting_until = 0.0

    async def word(self, public: Transcript, line: Speak) -> Speak:
        """`line` in the model's words, or unchanged if those come late or fail the checks."""
        if time.monotonic() < self._resting_until:
            return line
        try:
            async with asyncio.timeout(self._timeout):
                choice = await self._complete(rewording.messages(public, line))
        except (TimeoutError, aiohttp.ClientError, msgspec.MsgspecError, ValueError, IndexError) as error:
            self._failed(error)
            return line
        self._failures = 0
        cut_short = choice.finish_reason == "length"
        text = None if cut_short else rewording.checked(choice.message.content, public, line)
        return replace(line, text=text) if text else line

    async def close(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def _complete(self, messages: list[dict[str, str]]) -> _Choice:
        self._session = self._session or aiohttp.ClientSession(headers=self._headers, raise_for_status=True)
        request = {"model": self._model, "messages": messages, "max_tokens": MAX_TOKENS, "temperature": 0.7}
        # A redirect would send the chat somewhere that the operator did not name.
        async with self._session.post(self._url, json=request, allow_redirects=False) as response:
            body = b""
            async for chunk in response.content.iter_any():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise ValueError("reply too long")
        return msgspec.json.decode(body, type=_Completion).choices[0]

    def _failed(self, error: Exception) -> None:
        self._failures += 1
        if self._failures >= FAILURES_BEFORE_REST and time.monotonic() >= self._resting_until:
            self._resting_until = time.monotonic() + REST_SECONDS
            # An error's own text may hold the URL, and so a secret.
            status = error.status if isinstance(error, aiohttp.ClientResponseError) else None
            cause = f"HTTP {status}" if status else type(error).__name__
            log.warning("TIPOFF_VOICE_URL keeps failing (%s); agents use their own words for a minute", cause)
