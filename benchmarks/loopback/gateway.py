"""Discord's websocket: shards, heartbeats, and sessions that resume with the events they missed."""

import asyncio
import zlib
from collections import deque
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import discord
import msgspec
from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, MEMBERS, INVALID, HELLO, ACK = 0, 1, 2, 6, 7, 8, 9, 10, 11
DISALLOWED_INTENT = 4014
REPLAYABLE = 5000


class Connection:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self.request = request
        self.frames: asyncio.Queue[bytes] = asyncio.Queue()
        self._socket = socket

    def send(self, op: int, data: object = None) -> None:
        self.frames.put_nowait(msgspec.json.encode({"op": op, "d": data}))

    async def write(self) -> None:
        packer = zlib.compressobj(1) if self.request.query.get("compress") == "zlib-stream" else None
        with suppress(ConnectionError):
            while frame := await self.frames.get():
                if packer:
                    await self._socket.send_bytes(packer.compress(frame) + packer.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self._socket.send_frame(frame, WSMsgType.TEXT)


@dataclass
class Session:
    connection: Connection | None
    id: str = field(default_factory=lambda: uuid4().hex)
    sequence: int = 0
    sent: deque[tuple[int, bytes]] = field(default_factory=lambda: deque(maxlen=REPLAYABLE))

    def dispatch(self, event: str, data: object) -> None:
        self.sequence += 1
        frame = msgspec.json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.connection:
            self.connection.frames.put_nowait(frame)


class Gateway:
    def __init__(self, backend: Backend) -> None:
        self.url = ""
        self.shards = 1
        self.content_intent = True
        self.identified = self.resumed = 0
        self._backend = backend
        self._accepting = asyncio.Lock()
        self._sessions: dict[int, Session] = {}
        backend.subscribers.append(self._publish)

    @property
    def connected(self) -> bool:
        return sum(session.connection is not None for session in self._sessions.values()) == self.shards

    def drop(self, how: str) -> None:
        """`cut` the wire, ask for a `reconnect`, or `forget` the session, so that what it missed is lost."""
        for shard, session in list(self._sessions.items()):
            connection, session.connection = session.connection, None
            if how == "forget":
                del self._sessions[shard]
            if connection and how == "reconnect":
                connection.send(RECONNECT)
            elif connection and connection.request.transport:
                connection.request.transport.abort()

    @asynccontextmanager
    async def down(self) -> AsyncIterator[None]:
        """Cut the wires, and leave new connections unanswered."""
        async with self._accepting:
            self.drop("cut")
            yield

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        async with self._accepting:
            pass
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = Connection(request, socket)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (code := self._receive(connection, **frame.json())):
                    await socket.close(code=code)
        finally:
            writer.cancel()
            for session in self._sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    def _receive(self, connection: Connection, op: int, d: Any) -> int | None:
        """A code, if the connection is to be closed."""
        if op == HEARTBEAT:
            connection.send(ACK)
        elif op == IDENTIFY:
            if d["intents"] & discord.Intents.message_content.flag and not self.content_intent:
                return DISALLOWED_INTENT
            self._identify(connection, d.get("shard", [0])[0])
        elif op == RESUME:
            self._resume(connection, d["session_id"], d["seq"])
        elif op == MEMBERS:
            guild = self._backend.get_guild(int(d["guild_id"]))
            found = (guild.members[user] for user in map(int, d["user_ids"]) if user in guild.members)
            members = [serializers.member_payload(self._backend, guild, member) for member in found]
            chunk = {"members": members, "chunk_index": 0, "chunk_count": 1, "nonce": d["nonce"]}
            self._publish("GUILD_MEMBERS_CHUNK", {"guild_id": str(guild.id), **chunk})
        return None

    def _identify(self, connection: Connection, shard: int) -> None:
        backend, session = self._backend, Session(connection)
        self._sessions[shard] = session
        self.identified += 1
        guilds = [guild for guild in backend.guilds.values() if self._shard(guild.id) == shard]
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", serializers.guild_create_payload(backend, guild))

    def _resume(self, connection: Connection, session_id: str, last: int) -> None:
        session = next((it for it in self._sessions.values() if it.id == session_id), None)
        if session is None or session.sequence - last > REPLAYABLE:
            connection.send(INVALID, False)
            return
        self.resumed += 1
        session.connection = connection
        for sequence, frame in session.sent:
            if sequence > last:
                connection.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})

    def _publish(self, event: str, data: Mapping[str, Any]) -> None:
        guild = data["id"] if event == "GUILD_CREATE" else data.get("guild_id")
        if session := self._sessions.get(self._shard(int(guild or 0))):
            session.dispatch(event, data)

    def _shard(self, guild: int) -> int:
        return (guild >> 22) % self.shards
