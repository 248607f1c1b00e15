"""A Python that trusts no certificate, as python.org's is on macOS until its installer's last step."""

import asyncio
import ssl

import discord
import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import TestServer

from tipoff.config import load_config
from tipoff.discord.client import serve
from tipoff.errors import UserError

CURE = "Install Certificates.command"


@pytest.fixture
async def untrusted(monkeypatch):
    """A loopback server that stands in for Discord, with a certificate from an unknown authority."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    server = TestServer(web.Application(), host="127.0.0.1")
    await server.start_server(ssl=context)
    monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("/api")))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield server
    await server.close()


async def test_the_bots_start_names_the_cure_and_blames_the_connection_only_when_it_is_down(untrusted):
    with pytest.raises(UserError, match=CURE) as refused:
        await serve(load_config(), "a.token")
    assert "connection" not in str(refused.value)
    await untrusted.close()
    with pytest.raises(UserError, match="Check this machine's connection"):
        await serve(load_config(), "a.token")


async def test_doctor_names_the_cure_for_discord_and_for_the_voice(untrusted, tipoff, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "a.token")
    monkeypatch.setenv("TIPOFF_VOICE_URL", str(untrusted.make_url("/v1")))
    _, out, _ = await asyncio.to_thread(tipoff, "doctor")
    assert [line.split()[:2] for line in out.splitlines() if CURE in line] == [
        ["FIX", "voice"],
        ["FIX", "token"],
    ]


async def test_a_download_names_the_cure(untrusted, tipoff, monkeypatch):
    monkeypatch.setenv("TIPOFF_CORPORA", "corpora")
    code, _, err = await asyncio.to_thread(
        tipoff, "corpus", "fetch", "avalon", "--mirror", untrusted.make_url("")
    )
    assert (code, err.count("\n"), err.count(CURE)) == (1, 1, 1)
