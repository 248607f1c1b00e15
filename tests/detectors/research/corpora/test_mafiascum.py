import lzma
import shutil
from collections import Counter

import pytest

from detectors.interface import DetectorError
from detectors.research.corpora import mafiascum
from detectors.research.corpora.mafiascum.archive import Death, Entry, Seat
from detectors.research.corpora.mafiascum.posts import read_post
from detectors.research.corpora.mafiascum.thread import RawPost, read_thread
from games.engine.events import Out, Phase, Say, Vote


def bold(text):
    return f'<div style="display:inline;font-weight:bold">{text}</div>'


@pytest.mark.parametrize(
    ("html", "words", "votes"),
    [
        (f"{bold('Unvote, Vote: Ana')}<br>forced", ", forced", [None, "Ana"]),
        ('<span class="bbvote">VOTE: Bo</span> sorry', "sorry", ["Bo"]),
        ('<span class="bbvote">UNVOTE: Bo</span>', "", [None]),
        (f"<blockquote><div><blockquote>a</blockquote>{bold('vote: Bo')}</div></blockquote>no", "no", []),
        (f'<div style="text-decoration:line-through">{bold("vote: Bo")}</div>oops', "oops", []),
        ("I might vote Bo &amp; Cy", "I might vote Bo & Cy", []),
        (bold("Mod: vote count please"), "Mod: vote count please", []),
    ],
)
def test_a_post_gives_its_own_words_and_votes(html, words, votes):
    assert read_post(html) == (words, votes)


@pytest.mark.parametrize(
    ("name", "role", "powerless"),
    [
        ("vanilla townie", "bystander", True),
        ("town odd-night cop", "detective", False),
        ("town role cop", "role cop", False),
        ("town fruit vendor", "bystander", False),
        ("town backup cop", "bystander", False),
        ("mafia vanilla", "mafioso", False),
        ("werewolf roleblocker", "roleblocker", False),
    ],
)
def test_free_text_roles_get_the_nearest_role(name, role, powerless):
    seat = Seat(("Ana",), name, None)
    assert (seat.role, seat.is_powerless_town) == (role, powerless)


def test_only_the_living_are_read_and_a_day_stops_at_its_majority():
    seats = (
        Seat(("Ana", "Zorblatt"), "town vanilla", None),
        Seat(("Bo",), "town cop", Death("night", 1)),
        Seat(("CyTheGreat",), "town vanilla", Death("vote", 1)),
        Seat(("Di",), "mafia goon", None),
        Seat(("Ed",), "town vanilla", None),
    )
    posts = [
        ("Host", "Di was mafia (edited)"),
        ("Zorblatt", bold("vote: CTG")),
        ("Bo", f"zorb is right {bold('Vote Cy')}"),
        ("Di", bold("VOTE: cythegraet")),
        ("Di", "ha, I am mafia"),
        ("Bo", "bah"),
        ("Ana", "hello"),
        ("Di", "good game"),
    ]
    rows = [RawPost(number, *post) for number, post in enumerate(posts)]
    game = read_thread(Entry(1, seats, (4, 6), "mafia win"), rows)
    assert [(line.player, line.text) for line in game.record.lines] == [
        ("Bo", "Ana is right"),
        ("Ana", "hello"),
    ]
    votes = [(event.player, event.target) for event in game.record.events if isinstance(event, Vote)]
    assert votes == [(voter, "CyTheGreat") for voter in ("Ana", "Bo", "Di")]
    assert [(out.player, out.by, out.role) for out in game.record.outs] == [
        ("CyTheGreat", "vote", "bystander"),
        ("Bo", "night", "detective"),
    ]


def test_real_days_end_with_the_leader_out_and_the_cache_changes_nothing(corpora, tmp_path):
    games = mafiascum.load(corpora, tmp_path, most=3)
    assert games == mafiascum.load(corpora, tmp_path, most=3)
    assert len(games) == 3 and all(game.thread % 5 for game in games)
    for game in games:
        votes, out = {}, set()
        for event in game.record.events:
            if isinstance(event, Phase):
                votes = {}
            elif isinstance(event, Say | Vote):
                assert event.player not in out
                if isinstance(event, Vote):
                    votes[event.player] = event.target
            elif isinstance(event, Out):
                out.add(event.player)
                if event.by == "vote":
                    tally = Counter(filter(None, votes.values()))
                    assert tally[event.player] == max(tally.values())
        assert len(out) > 4 and {line.player for line in game.record.lines} == set(game.record.players)


def test_a_damaged_thread_is_named(corpora, tmp_path):
    thread = mafiascum.load(corpora, tmp_path, most=1)[0].thread
    data = tmp_path / "corpora" / "mafiascum" / "data"
    (data / "posts").mkdir(parents=True)
    for name in ("archive.txt", "transitions.tsv"):
        shutil.copyfile(corpora / "mafiascum" / "data" / name, data / name)
    (data / "posts" / f"{thread}.jsonl.xz").write_bytes(lzma.compress(b"{"))
    with pytest.raises(DetectorError, match=rf"{thread}\.jsonl\.xz is damaged"):
        mafiascum.load(tmp_path / "corpora", tmp_path, most=1)
