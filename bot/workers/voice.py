"""An OpenAI-compatible endpoint that words the agents' lines and answers small talk for them."""

import asyncio
import logging
import time
from dataclasses import replace

from cachetools import TTLCache

from detectors.agents.dialogue import chatting, rewording
from detectors.agents.dialogue.intent import SmallTalk, Verbatim
from games.engine.commands import Speak
from games.engine.transcript import Transcript

from ..errors import UserError
from .completions import CompletionError, Completions

TIMEOUT_SECONDS = 4.0
TEMPERATURE = 0.7
FAILURES_BEFORE_REST = 3
REST_SECONDS = 60.0  # so that a dead endpoint does not delay every line by the timeout
REMINDER_SECONDS = 24 * 3600
_SAMPLE_GAME = Transcript(game="mafia", players=("Abel", "Bianca", "Carlos", "Dalia"), deceivers=1)
_SAMPLE_LINE = Speak("Abel", "i think it's Bianca", "accuse", "Bianca")

log = logging.getLogger(__name__)


class Voice:
    def __init__(
        self,
        url: str,
        model: str,
        key: str | None,
        timeout: float = TIMEOUT_SECONDS,
        temperature: float = TEMPERATURE,
    ) -> None:
        """`url` is the API's base, such as http://localhost:8080/v1."""
        self._completions = Completions(url, model, key, temperature)
        self._timeout = timeout
        self._overdue: asyncio.Task[str | None] | None = None
        self._failures = 0
        self._resting_until = 0.0
        self._logged: TTLCache[str, bool] = TTLCache(maxsize=32, ttl=REMINDER_SECONDS)

    async def word(self, public: Transcript, line: Speak) -> Speak:
        """`line` in the model's words, or unchanged if those come late or fail the checks."""
        if isinstance(line, Verbatim) or self._overdue or time.monotonic() < self._resting_until:
            return line
        task = chatting if isinstance(line, SmallTalk) else rewording
        if (messages := task.messages(public, line)) is None:
            return line
        asking = asyncio.create_task(self._ask(messages))
        try:
            await asyncio.wait([asking], timeout=self._timeout)
            if not asking.done():
                self._let_finish(asking)
                return line
        finally:
            if asking is not self._overdue:
                asking.cancel()
        if (answer := asking.result()) is None:
            return line
        self._failures = 0
        text = task.checked(answer, public, line)
        return replace(line, text=text) if text else line

    async def examine(self) -> str:
        """Try a made-up line, and say how it went. Raises `UserError` if agents would never get an answer."""
        messages = rewording.messages(_SAMPLE_GAME, _SAMPLE_LINE)
        try:
            await self._completions.complete(messages)  # the model may have to load first
            began = time.monotonic()
            answer = await self._completions.complete(messages)
        except CompletionError as error:
            raise UserError(f"{error}. It says: {error.detail}" if error.detail else str(error)) from None
        if (seconds := time.monotonic() - began) > self._timeout:
            raise UserError(
                f"once loaded it takes {seconds:.1f} s a line, and agents wait {self._timeout:g} s;"
                " choose a smaller model, or one that does not reason"
            )
        if text := rewording.checked(answer, _SAMPLE_GAME, _SAMPLE_LINE):
            return f"words a line in {seconds:.1f} s: {text!r}"
        return f"answers in {seconds:.1f} s, though agents would not have said this one: {answer[:80]!r}"

    async def close(self) -> None:
        if overdue := self._overdue:
            overdue.cancel()
            await asyncio.wait([overdue])
        await self._completions.close()

    async def _ask(self, messages: list[dict[str, str]]) -> str | None:
        try:
            return await self._completions.complete(messages)
        except CompletionError as error:
            self._failed(str(error))
            return None

    def _let_finish(self, asking: asyncio.Task[str | None]) -> None:
        """Leave one late request running, since a server may stop loading its model when the caller goes."""
        if self._overdue is None:
            self._overdue = asking
            asking.add_done_callback(self._forget_overdue)
            self._failed(f"no answer within {self._timeout:g} s, so the model is loading or too slow")

    def _forget_overdue(self, _: object) -> None:
        self._overdue = None

    def _failed(self, cause: str) -> None:
        self._failures += 1
        if self._failures >= FAILURES_BEFORE_REST:
            self._resting_until = time.monotonic() + REST_SECONDS
        if cause not in self._logged:
            self._logged[cause] = True
            log.warning("The voice failed: %s. Agents use their own words; `tipoff doctor` tests it", cause)
