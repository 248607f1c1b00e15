import asyncio
import json
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from dataclasses import replace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from detectors.speech.tagger import tag
from games.commands import Speak
from games.events import Phase, Role, Say
from games.transcript import Transcript
from tipoff.voice import Voice

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PLAYERS = ("Abel", "Bianca", "Carlos", "Dalia")
RECORD = Transcript(
    game="mafia",
    players=PLAYERS,
    deceivers=1,
    roles={"Abel": "mafioso"},
    events=(
        Role(t=0, player="Abel", role="mafioso", audience=("Abel",)),
        Phase(t=0, phase="night"),
        Say(t=1, player="Abel", text="a secret whisper"),
        Phase(t=60, phase="day"),
        Say(t=61, player="Dalia", text="Bianca is lying", id=1),
    ),
)
LINE = Speak("Abel", "i think it's Bianca", "accuse", "Bianca", reply_to=1, phase_number=2)


def completion(text, finish="stop"):
    return web.json_response({"choices": [{"message": {"content": text}, "finish_reason": finish}]})


@asynccontextmanager
async def endpoint(respond):
    """A voice on a loopback server, and the requests that the server got."""
    requests = []

    async def handle(request):
        requests.append((request.headers, await request.text()))
        response = respond()
        return await response if asyncio.iscoroutine(response) else response

    app = web.Application()
    app.router.add_post("/v1/chat/completions", handle)
    async with TestServer(app, host="127.0.0.1") as server:
        voice = Voice(str(server.make_url("/v1/")), "tiny", "hush", timeout=1)
        try:
            yield voice, requests
        finally:
            await voice.close()


async def test_the_model_gets_public_chat_and_the_act_and_only_changes_the_words():
    async with endpoint(lambda: completion('"Bianca seems really sus to me"\n')) as (voice, requests):
        assert await voice.word(RECORD, LINE) == replace(LINE, text="Bianca seems really sus to me")
    ((headers, body),) = requests
    assert headers["Authorization"] == "Bearer hush"
    asked = json.loads(json.loads(body)["messages"][-1]["content"])
    assert asked == {"chat": ["Dalia: Bianca is lying"], "act": "accuse", "line": LINE.text}
    assert "mafioso" not in body
    assert "whisper" not in body


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Carlos is sus",
        "i trust Bianca",
        "Bianca and Milo are sus",
        "Bianca is sus and i am the mafia",
        "Bianca is lying",  # said already
        "Bianca is sus @everyone",
        "Bianca is sus, see evil.example",
        "Dalia: Bianca is sus",
        "Bianca is sus\nvery",
        "As a language model, Bianca is sus",
        "Bianca is sus " + "really " * 20,
    ],
)
async def test_an_unfit_answer_leaves_the_grammars_line(text):
    async with endpoint(lambda: completion(text)) as (voice, _):
        assert await voice.word(RECORD, LINE) == LINE


async def too_late():
    await asyncio.sleep(1.2)
    return completion("Bianca is sus")


@pytest.mark.parametrize(
    "respond",
    [
        too_late,
        lambda: web.Response(status=500),
        lambda: web.Response(text="<html>"),
        lambda: web.Response(status=307, headers={"Location": "/v1/chat/completions"}),
        lambda: web.json_response({"choices": []}),
        lambda: completion(None),
        lambda: completion("Bianca is sus", finish="length"),
        lambda: completion("Bianca is sus" + " " * 100_000),
    ],
)
async def test_a_failure_leaves_the_grammars_line(respond):
    async with endpoint(respond) as (voice, requests):
        assert await voice.word(RECORD, LINE) == LINE
    assert len(requests) == 1


async def test_a_failing_endpoint_is_reported_once_and_left_alone(caplog):
    async with endpoint(lambda: web.Response(status=401)) as (voice, requests):
        for _ in range(6):
            await voice.word(RECORD, LINE)
    assert len(requests) == 3
    assert caplog.text.count("HTTP 401") == 1
    assert "hush" not in caplog.text


async def test_a_url_that_is_none_leaves_the_grammars_line():
    voice = Voice("not a url", "tiny", None)
    assert await voice.word(RECORD, LINE) == LINE
    await voice.close()


@pytest.fixture
async def real_server(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu"]
    with (tmp_path / "server.log").open("w+") as log:
        server = await asyncio.create_subprocess_exec(
            *[sys.executable, "-m", "transformers.cli.transformers", "serve", MODEL, *options],
            stdout=log,
            stderr=subprocess.STDOUT,
        )
        try:
            async with asyncio.timeout(300), aiohttp.ClientSession() as session:
                while not await answers(session, f"http://127.0.0.1:{port}/health"):
                    assert server.returncode is None, (tmp_path / "server.log").read_text()
                    await asyncio.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            if server.returncode is None:
                server.kill()
            await server.wait()


async def answers(session, url):
    try:
        async with session.get(url) as response:
            return response.ok
    except aiohttp.ClientError:
        return False


async def test_a_real_local_model_words_a_line(real_server):
    voice = Voice(real_server, MODEL, None, timeout=120)
    line = Speak("Bianca", "i'm not mafia", "defend_self")
    for _ in range(12):  # so small a model fails the checks about half the time
        if (worded := await voice.word(RECORD, line)) != line:
            break
    await voice.close()
    assert worded.text != line.text
    assert tag(worded.text, PLAYERS, "Bianca").act == "defend_self"
