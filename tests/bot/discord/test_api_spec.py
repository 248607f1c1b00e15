"""The check of every request against Discord's description can fail."""

import pytest
from simcord.types import HttpLogEntry

from . import api_spec

pytestmark = pytest.mark.skipif(not api_spec.SPEC.is_file(), reason="needs Discord's openapi.json")


def button(label):
    row = {"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "x", "label": label}]}
    return {"components": [row]}


def suggestions(count):
    return {"type": 8, "data": {"choices": [{"name": "Ana", "value": "Ana"}] * count}}


def command(description):
    return [{"name": "mafia", "type": 1, "description": description}]


@pytest.mark.parametrize(
    ("method", "path", "good", "bad"),
    [
        ("POST", "/channels/1/messages", button("x" * 80), button("x" * 81)),
        ("POST", "/channels/1/messages", {"nonce": "n" * 25}, {"nonce": "n" * 26}),
        ("POST", "/interactions/1/token/callback", suggestions(25), suggestions(26)),
        ("PUT", "/applications/1/commands", command("x" * 100), command("x" * 101)),
        ("POST", "/users/@me/channels", {"recipient_id": 1}, {"recipient_id": "Ana"}),
    ],
)
def test_a_body_just_past_a_limit_is_caught_after_one_just_within_it(method, path, good, bad):
    assert api_spec.faults([HttpLogEntry(method, path, {}, good, None)]) == []
    assert len(api_spec.faults([HttpLogEntry(method, path, {}, bad, None)])) == 1


def test_queries_and_routes_are_checked():
    def faults(path, **query):
        return api_spec.faults([HttpLogEntry("GET", path, query, None, None)])

    assert faults("/channels/1/messages", limit=100, after=5) == []
    assert "limit cannot be 101" in faults("/channels/1/messages", limit=101)[0]
    assert "unknown parameter" in faults("/channels/1/messages", since=5)[0]
    assert "no such route" in faults("/channels/1/whispers")[0]


async def test_a_request_that_simcord_lets_pass_fails_the_test_that_sent_it(running):
    with pytest.raises(AssertionError, match="nonce"):
        async with running() as server:
            await server.env.bot.get_channel(server.channel.id).send("Hello", nonce="n" * 26)
