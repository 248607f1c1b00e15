"""One short answer from an OpenAI-compatible endpoint, whichever options its model takes."""

import re
from http import HTTPStatus

import aiohttp
import msgspec

from ..certificates import certificate_advice

LOAD_SECONDS = 120
ANSWER_TOKENS = 32
REASONING_TOKENS = 2048  # a model's reasoning counts against the same limit as its answer
MAX_REPLY_BYTES = 2**16
MAX_REQUESTS = 7  # for one answer: enough to learn every option
_BAD_REQUEST = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_ADVICE = {
    401: "check TIPOFF_VOICE_KEY",
    403: "check TIPOFF_VOICE_KEY",
    404: "check TIPOFF_VOICE_MODEL, and that TIPOFF_VOICE_URL is the API's base, which often ends in /v1",
    429: "the key is over its rate limit or its quota",
}
# Some servers leave the reasoning in the answer: without its opening tag, or cut off before its closing one.
_REASONING = re.compile(r"\A(.*</think(ing)?>|\s*<think(ing)?>.*)", re.DOTALL)

Options = dict[str, str | float]


class CompletionError(Exception):
    """Its message is safe to log. `detail` is the server's own, which may quote the chat."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause)
        self.detail = detail


class _Part(msgspec.Struct):
    type: str
    text: str = ""


class _Message(msgspec.Struct):
    content: str | list[_Part] | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: list[_Choice]


class Completions:
    def __init__(self, url: str, model: str, key: str | None, temperature: float) -> None:
        self._url = url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._model = model
        self._key = key
        self._options: Options = {"max_tokens": ANSWER_TOKENS, "temperature": temperature}
        self._session: aiohttp.ClientSession | None = None

    async def complete(self, messages: list[dict[str, str]]) -> str:
        """The answer, without any reasoning. Options that worked are kept for the next one."""
        options: Options | None = self._options
        for _ in range(MAX_REQUESTS):
            if options is None:
                break
            status, body = await self._post({"model": self._model, "messages": messages, **options})
            if status == HTTPStatus.OK:
                if answer := _answer(body):
                    self._options = options
                    return answer
                failure = CompletionError("its answer is empty or cut off; choose a model that reasons less")
                options = _with_room_to_reason(options)
            else:
                failure = self._refusal(status, body)
                options = _without_refused(options, body) if status in _BAD_REQUEST else None
        raise failure

    async def close(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def _post(self, request: dict[str, object]) -> tuple[int, str]:
        """The status and the body. A library's error can hold the URL, and so a secret: none is passed on."""
        self._session = self._session or aiohttp.ClientSession(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=aiohttp.ClientTimeout(LOAD_SECONDS),
        )
        try:
            # A redirect would send the chat somewhere that the operator did not name.
            async with self._session.post(self._url, json=request, allow_redirects=False) as response:
                body = b""
                async for chunk in response.content.iter_any():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        raise CompletionError(f"its reply is over {MAX_REPLY_BYTES // 1024} KiB")
                return response.status, body.decode(errors="replace")
        except TimeoutError:
            raise CompletionError(f"no answer within {LOAD_SECONDS} s") from None
        except (aiohttp.ClientError, ValueError) as error:
            advice = certificate_advice(error) or "Check that it starts with http, and that the server is up"
            raise CompletionError(
                f"cannot reach TIPOFF_VOICE_URL ({type(error).__name__}). {advice}"
            ) from None

    def _refusal(self, status: int, body: str) -> CompletionError:
        cause = f"HTTP {status}; {_ADVICE[status]}" if status in _ADVICE else f"HTTP {status}"
        detail = body.replace(self._key, "...") if self._key else body
        return CompletionError(cause, ascii(detail[:300]) if detail else "")


def _answer(body: str) -> str:
    """Empty if the model did not get to the end of one."""
    try:
        choice = msgspec.json.decode(body, type=_Completion).choices[0]
    except (msgspec.MsgspecError, IndexError, RecursionError):
        raise CompletionError("its reply is not a chat completion; check TIPOFF_VOICE_URL") from None
    content = choice.message.content or ""
    if isinstance(content, list):
        content = "".join(part.text for part in content if part.type == "text")
    return "" if choice.finish_reason == "length" else _REASONING.sub("", content).strip()


def _with_room_to_reason(options: Options) -> Options | None:
    """`None` if the model had room already."""
    if options.get("max_tokens") != ANSWER_TOKENS:
        return None
    return options | {"max_tokens": REASONING_TOKENS, "reasoning_effort": "low"}


def _without_refused(options: Options, refusal: str) -> Options | None:
    """Without the options that the refusal names, or else without any. `None` if none were sent."""
    if not options:
        return None
    refused = [name for name in options if name in refusal]
    kept = {name: value for name, value in options.items() if refused and name not in refused}
    if "max_tokens" in refused:  # OpenAI's reasoning models know it by another name
        kept |= {"max_completion_tokens": REASONING_TOKENS, "reasoning_effort": "low"}
    return kept
