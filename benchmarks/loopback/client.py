"""What people do in Discord's app: type, run commands and click. And what they are shown."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from simcord.backend import serializers
from simcord.interactions import base_payload

from tipoff.discord.components.controls import ERASE, Control

from .server import Discord

COMMAND, COMPONENT, FORM = 2, 3, 5
BUTTON, MENU, TEXT_INPUT, LABEL = 2, 3, 4, 18
SUBCOMMAND, GROUP = 1, 2
OPTION_TYPES = {str: 3, int: 4, bool: 5}
DEFERRED = (5, 6)
REDRAWN = 7
ANSWER_SECONDS = 3
THINKING_SECONDS = 60


@dataclass
class Shown:
    """A message of the bot's, or a form, which is its own control."""

    id: int
    channel: int
    at: float
    title: str
    text: str
    controls: dict[str, Any]  # by action
    embedded: str = ""  # the text of its first embed
    deleted: bool = False
    edits: list[float] = field(default_factory=list)  # when

    @classmethod
    def of(cls, message: int, channel: int, body: Mapping[str, Any]) -> "Shown":
        [embed, *_] = body.get("embeds") or [{}]
        items = (item for row in body.get("components") or () for item in row.get("components", ()))
        controls = {action: item for item in (body, *items) if (action := _action(item.get("custom_id", "")))}
        text = body.get("content") or embed.get("description", "")
        return cls(
            message,
            channel,
            time.time(),
            embed.get("title", ""),
            text,
            controls,
            embed.get("description", ""),
        )

    def control(self, action: str) -> Control:
        control = Control.parse(self.controls[action]["custom_id"])
        assert control
        return control


def _action(custom_id: str) -> str | None:
    control = Control.parse(custom_id)
    return "erase" if custom_id == ERASE else control and control.action


class Client:
    def __init__(self, discord: Discord) -> None:
        self.discord = discord
        self.backend = discord.backend
        self.history: dict[int, list[Shown]] = defaultdict(list)  # by channel, deleted messages included
        self.waits: list[tuple[str, float, float]] = []  # each interaction: what, when, seconds to its answer
        self.whispers: dict[int, list[tuple[float, str]]] = defaultdict(list)  # by person: when, the title
        self._by_id: dict[int, Shown] = {}
        self._replies: dict[str, asyncio.Queue[Any]] = {}
        self.backend.subscribers.append(self._see)
        discord.on_reply = self._replied

    def dms(self, user: int) -> list[Shown]:
        return self.history[self.backend.get_dm_channel(user).id]

    def type(self, user: int, channel: int, text: str) -> None:
        self.backend.create_message(channel, user, text)

    async def command(self, user: int, channel: int, name: str, **values: str | int | bool) -> Shown | None:
        root, *path = name.split()
        options: list[Any] = [
            {"name": key, "type": OPTION_TYPES[type(value)], "value": value} for key, value in values.items()
        ]
        for part, kind in zip(reversed(path), (SUBCOMMAND, GROUP), strict=False):
            options = [{"name": part, "type": kind, "options": options}]
        data = {
            "id": self.backend.find_command(root, None)["id"],
            "name": root,
            "type": 1,
            "options": options,
        }
        return await self._interact(name.split()[-1], COMMAND, user, channel, data)

    async def click(
        self, user: int, shown: Shown, action: str, *values: str, secret: bool = False
    ) -> Shown | None:
        """Press a button, or choose `values` from a menu. A `secret` choice is answered after the redraw."""
        if shown.id not in self.backend.messages[shown.channel] or action not in shown.controls:
            return None
        data: dict[str, Any] = {"custom_id": shown.controls[action]["custom_id"], "component_type": BUTTON}
        if values:
            data |= {"component_type": MENU, "values": values}
        return await self._interact(action, COMPONENT, user, shown.channel, data, shown.id, secret)

    async def fill(self, user: int, form: Shown, *texts: str) -> Shown | None:
        [(action, body)] = form.controls.items()
        boxes = (
            {"type": TEXT_INPUT, "custom_id": row["component"]["custom_id"], "value": text}
            for row, text in zip(body["components"], texts, strict=True)
        )
        data = {
            "custom_id": body["custom_id"],
            "components": [{"type": LABEL, "component": it} for it in boxes],
        }
        return await self._interact(action, FORM, user, form.channel, data)

    async def _interact(
        self,
        what: str,
        kind: int,
        user: int,
        channel: int,
        data: dict[str, Any],
        source: int | None = None,
        secret: bool = False,
    ) -> Shown | None:
        """The bot's answer, or `None` if the person is told that the interaction failed."""
        backend, guild = self.backend, self.backend.get_channel(channel).guild_id
        record, payload = base_payload(
            backend, type=kind, channel_id=channel, guild_id=guild, user_id=user, data=data
        )
        if source:
            record.source_message_id = source
            payload["message"] = serializers.message_payload(backend, backend.get_message(channel, source))
        replies = self._replies[record.token] = asyncio.Queue()
        sent, answered = time.time(), None
        backend.emit("INTERACTION_CREATE", payload)
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                answered, body = await replies.get()
            if body["type"] in DEFERRED or (secret and body["type"] == REDRAWN):
                async with asyncio.timeout(THINKING_SECONDS / self.discord.speed):
                    _, followup = await replies.get()
                body = {"data": followup}
            return Shown.of(record.message_id or 0, channel, body["data"])
        except TimeoutError:
            return None
        finally:
            self.waits.append((what, sent, answered - sent if answered else ANSWER_SECONDS))
            del self._replies[record.token]

    def _replied(self, token: str, body: Any) -> None:
        for embed in (body and body.get("data", body).get("embeds")) or ():
            user = self.backend.interaction_by_token(token).user_id
            self.whispers[user].append((time.time(), embed.get("title", "")))
        if token in self._replies:
            self._replies[token].put_nowait((time.time(), body))

    def _see(self, event: str, data: Mapping[str, Any]) -> None:
        if event == "MESSAGE_CREATE" and data["author"].get("bot") and "interaction_metadata" not in data:
            shown = Shown.of(int(data["id"]), int(data["channel_id"]), data)
            self._by_id[shown.id] = shown
            self.history[shown.channel].append(shown)
        elif event in ("MESSAGE_UPDATE", "MESSAGE_DELETE") and (old := self._by_id.get(int(data["id"]))):
            new = Shown.of(old.id, old.channel, data)
            old.text, old.controls, old.deleted = new.text, new.controls, event == "MESSAGE_DELETE"
            old.edits += [] if old.deleted else [new.at]
