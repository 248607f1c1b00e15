import re
import subprocess
import sys
from pathlib import Path

import pytest

from tipoff.config import KEYS, load_config

ROOT = Path(__file__).parents[3]


def test_with_no_token_it_says_how_to_get_one_and_offers_play(tipoff):
    code, _, err = tipoff()
    assert code == 1
    assert "Reset Token" in err
    assert "tipoff play" in err


def test_the_example_settings_are_the_defaults_and_name_every_setting(tipoff):
    defaults = load_config()
    example = (ROOT / ".env.example").read_text()
    Path(".env").write_text(example)
    assert load_config() == defaults
    assert sorted(re.findall(r"^(?:# )?(\w+)=", example, re.MULTILINE)) == sorted(KEYS)


@pytest.mark.parametrize(
    "saved",
    [
        "DISCORD_TOKEN=abc.d\n",
        "\ufeffDISCORD_TOKEN=abc.d\r\n",
        "\n# mine\nexport discord_token = 'abc.d'  ",
        'DISCORD_TOKEN=" abc.d"',
        "DISCORD_TOKEN=abc.d\n# pasted above the example's own line\nDISCORD_TOKEN=\n",
    ],
)
def test_a_settings_file_as_people_save_it(saved):
    Path(".env").write_bytes(saved.encode())
    assert load_config().token == "abc.d"
    assert "abc.d" not in repr(load_config())


def test_a_setting_may_use_an_earlier_line_the_environment_and_a_default(monkeypatch):
    monkeypatch.setenv("TEAM", "ops")
    Path(".env").write_text("SITE=example.org\nTIPOFF_CONTACT=${TEAM}@${SITE}, ${PHONE:-no phone}${NOTHING}")
    assert load_config().contact == "ops@example.org, no phone"


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"TIPOFF_MESSAGE_CONTENT=maybe", "on or off"),
        (b"TIPOFF_RETENTION_DAYS=0", "whole number"),
        (b"TIPOFF_RETENTON_DAYS=5", "Did you mean TIPOFF_RETENTION_DAYS"),
        (b"A=1\nDISCORD_TOKEN: abc.d", "line 2"),
        ("DISCORD_TOKEN=abc".encode("utf-16"), "save it as UTF-8"),
        ("DISCORD_TOKEN=abc".encode("utf-16-le"), "save it as UTF-8"),
        (rb'TIPOFF_WEIGHTS="C:\new\tipoff"', "a path in single quotes"),
    ],
)
def test_a_faulty_settings_file_is_explained(tipoff, saved, cause):
    Path(".env").write_bytes(saved)
    code, _, err = tipoff()
    assert (code, err.count("\n")) == (1, 1)
    assert cause in err
    assert "abc" not in err


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("TIPOFF_RETENTON_DAYS", "365", "Did you mean TIPOFF_RETENTION_DAYS"),
        ("TIPOFF_VOICE_KEY", "abc\ndef", "TIPOFF_VOICE_KEY: write the value on one line"),
        ("TIPOFF_SERVICE_HOST", "10.0.0.1", "needs a Discord bot token"),  # Kubernetes sets it
    ],
)
def test_the_environment_is_checked_as_the_file_is(tipoff, monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    code, _, err = tipoff()
    assert (code, cause in err, value in err) == (1, True, False)


def test_the_bots_process_imports_no_heavy_library():
    code = (
        "import sys, tipoff.discord.client; from detectors import catalog;"
        "[catalog.load(name) for name in catalog.names()];"
        "print({'torch', 'transformers', 'sklearn', 'onnxruntime'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.parametrize("page", ["README.md", "docs/operating.md"])
def test_the_commands_of_a_page_suit_sh_cmd_and_powershell(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)
    commands = "".join(blocks).splitlines()
    assert commands
    assert [it for it in commands if re.search(r"[;&|#$'`\\<>%]|^\w+=", it)] == []
