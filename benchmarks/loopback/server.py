"""simcord's backend over HTTP, with what simcord leaves out: tokens, rate limits, nonces and failures."""

import re
import time
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from random import Random
from typing import Any

import discord
import msgspec
import simcord.http.routes  # noqa: F401  (importing it fills the router)
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

from . import limits
from .gateway import Gateway
from .launch import API, HOST
from .limits import Window, as_json, too_many

TOKEN = "loopback.not-a-real-token.0123456789"
NONCE_SECONDS = 120
_ID = re.compile(r"\d{15,}")


class _WallClock:
    def now(self) -> datetime:
        return datetime.now(UTC)


class Discord:
    """`speed` is how much faster than the wall the bot's clock runs; channels' limits keep up with it."""

    def __init__(self, speed: float = 1, limited: bool = False, seed: int = 0) -> None:
        self.backend: Any = Backend(clock=_WallClock())  # type: ignore[arg-type]
        self.backend.transcript = self.backend.http_requests = deque(maxlen=0)
        self.gateway = Gateway(self.backend)
        self.port = 0
        self.speed = speed
        self.requests: Counter[str] = Counter()  # by route; only those that count against the global limit
        self.kinds: Counter[str] = Counter()  # the same, by what they were for
        self.failures: Counter[str] = Counter()
        self.odds: dict[str, float] = {}  # of "429", "5xx before", "5xx after" and "no reply"
        self.on_stored: Callable[[], None] = lambda: None  # between a change and its reply
        self.on_reply: Callable[[str, Any], None] = lambda token, body: None  # to an interaction
        self._rng = Random(seed)
        self._everywhere = Window(limits.GLOBAL_A_SECOND, 1) if limited else None
        self._channels: dict[tuple[str, str], Window] = defaultdict(
            lambda: Window(limits.CHANNEL_REQUESTS, limits.CHANNEL_SECONDS / speed)
        )
        self._nonces: dict[str, tuple[float, Any]] = {}

    @asynccontextmanager
    async def serving(self) -> AsyncIterator["Discord"]:
        app = web.Application(client_max_size=11 * 2**20)
        app.router.add_route("*", API + "{path:/.*}", self._request)
        app.router.add_get("/", self.gateway.serve)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, 0, backlog=4096).start()
            self.port = runner.addresses[0][1]
            self.gateway.url = f"ws://{HOST}:{self.port}/"
            yield self
        finally:
            await runner.cleanup()

    async def _request(self, request: web.Request) -> web.Response:
        method, path = request.method, request.match_info["path"]
        try:
            if request.content_type == "multipart/form-data":  # the files are read and dropped
                body = msgspec.json.decode(str((await request.post())["payload_json"]))
                body.pop("attachments", None)
                for embed in body.get("embeds", ()):
                    embed.pop("image", None)
            else:
                body = msgspec.json.decode(await request.read() or b"null")
        except ConnectionError:  # the bot was killed as it wrote
            return web.Response(status=400)
        _, kind, subject, *rest = path.split("/")
        if kind in ("interactions", "webhooks"):
            response = self._perform(request, path, body)
            if response.status == 200:
                self.on_reply(rest[0], body)
            return response
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return as_json({"message": "401: Unauthorized", "code": 0}, 401)
        route = f"{method} {_ID.sub('ID', path)}"
        self.requests[route] += 1
        self.kinds[self._kind(method, route, subject, body)] += 1
        if self._everywhere and not self._everywhere.take():
            self.failures["over the global limit"] += 1
            return too_many(self._everywhere.wait, everywhere=True)
        if kind != "channels":
            response = self._perform(request, path, body)
            response.headers.update(Window(1000, 1).headers(route))  # or discord.py sends one at a time
            return response
        window = self._channels[method, subject]
        if not window.take():
            self.failures["over a channel's limit"] += 1
            return too_many(window.wait)
        response = self._perform_or_fail(request, path, body)
        response.headers.update(window.headers(method))
        return response

    def _kind(self, method: str, route: str, subject: str, body: Any) -> str:
        if (
            not route.startswith(f"{method} /channels/ID/messages")
            or int(subject) not in self.backend.channels
        ):
            return route
        place = "channel" if self.backend.get_channel(int(subject)).guild_id else "DM"
        if method != "POST":
            return f"{method} in a {place}"
        shape = "embed" if body.get("embeds") else "controls" if body.get("components") else "text"
        return f"POST of {shape} in a {place}"

    def _perform_or_fail(self, request: web.Request, path: str, body: Any) -> web.Response:
        if self._fails_with("429"):
            return too_many(self._rng.uniform(0.1, 5) / self.speed, everywhere=self._rng.random() < 0.2)
        if self._fails_with("5xx before"):
            return self._server_error()
        response = self._perform(request, path, body)
        if self._fails_with("5xx after"):
            return self._server_error()
        if request.transport and self._fails_with("no reply"):
            request.transport.abort()
        return response

    def _fails_with(self, failure: str) -> bool:
        struck = failure in self.odds and self._rng.random() < self.odds[failure]
        if struck:
            self.failures[failure] += 1
        return struck

    def _server_error(self) -> web.Response:
        """discord.py repeats a request after a 500 or 502, and raises at once after a 503."""
        return web.Response(status=self._rng.choice((500, 502, 503)), text="upstream error")

    def _perform(self, request: web.Request, path: str, body: Any) -> web.Response:
        nonce = str(body["nonce"]) if isinstance(body, dict) and body.get("enforce_nonce") else None
        if nonce and len(nonce) > 25:
            return as_json({"message": "Invalid Form Body", "code": 50035}, 400)
        if nonce in self._nonces and time.monotonic() < self._nonces[nonce][0]:
            self.failures["repeats stopped by a nonce"] += 1
            first = self._nonces[nonce][1]
            if int(first["id"]) not in self.backend.messages.get(int(first["channel_id"]), ()):
                return as_json({"message": "Unknown Message", "code": 10008}, 404)
            return as_json(first)
        try:
            result = self._route(request, path, body)
        except BackendError as error:
            return as_json(error.to_json(), error.status)
        if nonce:
            self._nonces[nonce] = time.monotonic() + NONCE_SECONDS, result
        self.on_stored()
        return web.Response(status=204) if result is None else as_json(result)

    def _route(self, request: web.Request, path: str, body: Any) -> Any:
        backend = self.backend
        if path == "/gateway/bot":
            starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": starts}
        result = dispatch(backend, request.method, path, json=body, params=dict(request.query))
        if path == "/oauth2/applications/@me" and self.gateway.content_intent:
            result["flags"] = discord.ApplicationFlags.gateway_message_content_limited.flag
        if path == "/users/@me/guilds":
            # Discord lists only these fields. simcord adds every member.
            bot, fields = backend.bot_user.id, ("id", "name", "icon", "features")
            return [
                {key: guild.get(key) for key in fields}
                | {"permissions": str(backend.compute_permissions(int(guild["id"]), bot))}
                for guild in result
            ]
        return result
