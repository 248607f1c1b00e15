import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detectors.agents import PRESETS, make_agent, player
from detectors.agents.dialogue import unprompted
from detectors.agents.dialogue.cues import VIEWS, cue_of
from detectors.agents.dialogue.understanding.question import read
from detectors.history import History
from detectors.interface import DetectorError
from detectors.speech.grammar import menu, offers
from games.catalog import GAMES
from games.engine.actions import VOTE
from games.engine.commands import Choose, Leave, Mute, Refused, Speak
from games.engine.events import Role, Say, Vote
from games.engine.game import MAX_LINES_A_PHASE
from games.engine.views import public_view
from games.seats import Turn

from .tables import PERSON, Table, assert_took_part, played


@pytest.fixture(scope="module")
def games():
    return [
        *(played("mafia", 7, seed, solo=seed % 2 == 0) for seed in range(8)),
        *(
            played("pirate", 4 + seed % 2 * 2, seed, solo=seed < 4, informer=seed % 4 == 0)
            for seed in range(8)
        ),
    ]


def test_agents_finish_games_and_all_take_part(games):
    for game in games:
        assert_took_part(game, game.players)
        assert {line.player for line in game.lines} >= set(game.alive)
        assert all(line.act and not set(line.text) & set("{}[]|$") for line in game.lines)


def test_no_line_is_said_twice(games):
    for game in games:
        assert max(Counter(line.text.casefold() for line in game.lines).values()) == 1


def test_votes_keep_to_the_story(games):
    checked = 0
    for game in games:
        history = History(game.record())
        for event in game.log:
            if isinstance(event, Vote) and (event.audience is None or game.name == "pirate"):
                assert history.today.last_accused.get(event.player, event.target) == event.target
                checked += 1
            elif isinstance(event, Say) and event.act == "defend":
                assert not any(event.target in tag.against for _, tag in history.today.by(event.player))
            history.add(event)
    assert checked > 100


def test_questions_between_agents_get_answers(games):
    asked = [(game, line) for game in games for line in game.lines if line.act == "ask" and line.target]
    answered = [
        any(reply.reply_to == line.id and reply.player == line.target for reply in game.lines)
        for game, line in asked
    ]
    assert len(asked) > 50
    assert sum(answered) > 0.9 * len(asked)


def test_deceivers_claim_innocence_and_never_own_up(games):
    lies = [line for game in games for line in game.lines if game.roles[line.player] in ("mafioso", "pirate")]
    assert any(line.act == "defend_self" for line in lies)
    assert not any(cue_of(line.text) == "confession" for line in lies)


def test_the_pirate_goes_for_the_informer():
    games = [played("pirate", 4, seed, informer=True) for seed in range(12)]
    framed = [
        History.of(public_view(game.record())).today.last_accused[game.pirate] == game.informer
        for game in games
    ]
    assert sum(framed) >= 7  # a third by chance


@pytest.mark.parametrize("game", ["mafia", "pirate"])
@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("abel are you the {bad}", {"defend_self"}),
        ("@Abel who do you suspect?", {"accuse"}),
        ("who do you trust abel", {"defend", "other"}),
        ("abel is lying", {"defend_self", "accuse", "ask", "other"}),
        ("Abel you are so quiet", {"defend_self"}),
        ("abel, what's the capital of Peru?", {"other"}),
    ],
)
def test_an_agent_answers_a_person_within_seconds(game, text, acts):
    table = Table(game, 5)
    table.wait(40)
    replies = table.ask(text.format(bad=game))
    assert [line.act in acts for line in replies if line.player == "Abel"] == [True]


def test_a_line_to_the_table_gets_an_answer_but_no_chorus():
    table = Table("pirate", 8)
    for text in ["hello", "how do i play", "i like pizza", "who is it?", "are you bots", "何ですか"]:
        table.wait(10)
        assert 1 <= len(table.ask(text)) <= 2, text


def test_every_question_of_the_menu_is_understood():
    for topic in menu("pirate"):
        if topic.act == "ask" and topic.needs_target:
            found = {read(one, ("Abel",)).topic for one in topic.sentences("Abel")}
            assert found <= VIEWS | {"accusations", "votes"}, topic.label


def test_a_confession_draws_the_votes_unless_it_is_taken_back():
    def votes_on_person(seed, *lines):
        table = Table("pirate", 4, seed, role="pirate")
        for line in lines:
            table.ask(line)
        table.wait(300)
        return list(table.game.votes.values()).count(PERSON)

    assert all(votes_on_person(seed, "i am the pirate") >= 2 for seed in range(3))
    denied, taken_back = (
        sum(votes_on_person(seed, "i am the pirate", *more, "i am not the pirate") for seed in range(6))
        for more in ((), ("just kidding",))
    )
    assert taken_back < denied - 2


@pytest.mark.parametrize("by", ["vote", "word"])
def test_a_mafioso_goes_along_with_its_human_teammate(by):
    table = Table("mafia", 12, role="mafioso", solo=False)
    table.wait(30)
    partners = set(table.game.living_deceivers()) - {PERSON}
    (proposed,) = {table.choices[partner] for partner in partners}
    victim = next(player for player in table.action.targets if player != proposed)
    table.vote(victim) if by == "vote" else table.do(Speak(PERSON, f"lets kill {victim.lower()}"))
    whispers = table.wait(29)
    assert {table.choices[partner] for partner in partners} == {victim}
    assert whispers
    assert all(line.audience for line in whispers)


@pytest.mark.parametrize("refusal", ["no dont kill {}", "anyone but {}", "nah"])
def test_a_mafioso_drops_a_victim_that_its_teammate_refuses(refusal):
    table = Table("mafia", 7, role="mafioso", solo=False)
    table.wait(25)
    ((partner, proposed),) = table.choices.items()
    table.do(Speak(PERSON, refusal.format(proposed)))
    table.wait(30)
    assert table.choices[partner] != proposed


def test_agents_take_up_the_tables_pace_and_length():
    def agents_lines(text, gap):
        lines = []
        for seed in range(3):
            table = Table("pirate", 5, seed, solo=False)
            while table.now + gap < 240:
                lines += table.wait(gap)
                table.do(Speak(PERSON, text))
        return [len(line.text.split()) for line in lines]

    terse_and_fast, wordy_and_slow = agents_lines("hm", 8), agents_lines("the weather here " * 4, 100)
    wordy_and_fast = agents_lines("the weather here " * 4, 8)
    assert len(wordy_and_fast) > 1.4 * len(wordy_and_slow)
    assert sum(wordy_and_fast) / len(wordy_and_fast) > 1 + sum(terse_and_fast) / len(terse_and_fast)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", ["mafia", "pirate"])
def test_a_restart_changes_nothing(game, preset):
    def log(restarts):
        table = Table(game, 7, 3, preset=preset)
        for step in range(7):
            table.wait(17)
            table.ask(["who is it?", "abel is sus"][step % 2], 1)
            if restarts:
                table.restart()
        return [(type(event), event.player, getattr(event, "target", None)) for event in table.game.log[8:]]

    assert log(restarts=True) == log(restarts=False)


@pytest.mark.parametrize("preset", PRESETS)
def test_an_honest_agent_cannot_tell_who_the_deceiver_is(preset):
    players = ["Abel", "Bianca", "Carlos", "Dalia"]

    def moves(pirate):
        game = GAMES["pirate"](players, GAMES["pirate"].settings_type())
        for event in game.deal(Random(0)):
            if isinstance(event, Role):
                role = "pirate" if event.player == pirate else "villager"
                event = Role(t=0, player=event.player, role=role, audience=event.audience)
            game.apply(event)
        agent, made = make_agent("Abel", 1, preset), []
        while (due := agent.due(Turn(game, "Abel", game.log[-1].t))) is not None and due < 240:
            for move in agent.act(Turn(game, "Abel", due)):
                made.append(move)
                game.apply(*game.decide(move, due, Random(0)))
        return made

    assert moves("Bianca") == moves("Dalia") != []


def test_dig_speaks_from_the_menu_and_accuses_only_late():
    table = Table("pirate", 4, role="pirate", preset="dig")
    lines = table.wait(300)
    assert all(offers("pirate", line.text, line.target) for line in lines)
    unprompted = [line for line in lines if line.reply_to is None]
    assert min(line.t for line in unprompted if line.act in ("accuse", "vote")) >= 140
    assert len(lines) < 40
    assert set(table.game.votes) == set(table.agents)


INTERRUPTIONS = st.lists(
    st.tuples(
        st.floats(0, 40),
        st.sampled_from(["say", "name", "vote", "leave", "mute", "restart"]),
        st.integers(0, 30),
        st.sampled_from(["why", "who", "is mafia", "are you a bot", "is innocent", "vote", "?"])
        | st.text(max_size=20),
    ),
    max_size=14,
)


@settings(max_examples=25)
@given(
    st.sampled_from(list(GAMES)),
    st.integers(4, 8),
    st.sampled_from(list(PRESETS)),
    st.integers(0, 99),
    INTERRUPTIONS,
)
def test_no_move_is_ever_refused_whatever_happens(game, size, preset, seed, interruptions):
    players = [PERSON, "{t}", "a.*(", "You", "Dr. 小明", "Will", "Will 2", "%s"][:size]
    table = Table(game, size, seed, preset=preset, players=players, solo=seed % 2 == 0)
    for seconds, kind, pick, text in interruptions:
        table.wait(seconds)
        chosen = players[pick % size]
        commands = {
            "say": Speak(PERSON, text),
            "name": Speak(PERSON, f"@{chosen} {text}"),
            "vote": Choose(PERSON, VOTE, (chosen,)),
            "leave": Leave(chosen),
            "mute": Mute(chosen, True),
        }
        try:
            table.restart() if kind == "restart" else table.do(commands[kind])
        except Refused:
            continue
    table.wait(5000)
    assert_took_part(table.game, table.agents)


def test_a_person_who_floods_the_chat_cannot_push_an_agent_past_the_rules():
    table = Table("pirate", 4, seconds={"talk": 3600})
    for number in range(200):
        table.ask(f"abel why {number}?", 4)
    table.wait(4000)
    assert_took_part(table.game, table.agents)
    assert 40 < sum(line.player == "Abel" for line in table.game.lines) <= MAX_LINES_A_PHASE


@pytest.mark.parametrize("game", ["mafia", "pirate"])
@pytest.mark.parametrize("broken", [(unprompted, "remarks"), (player, "phrase")])
def test_a_move_that_raises_is_lost_and_the_vote_is_still_cast(game, broken, monkeypatch):
    def fail(*_):
        raise RuntimeError("broken")

    monkeypatch.setattr(*broken, fail)
    table, faults = Table(game, 5, solo=False, **({"opening": "day"} if game == "mafia" else {})), 0
    voters = {agent for agent in table.agents if table.game.roles[agent] != "pirate"}
    while table.now < 300 and not voters <= set(table.game.votes):
        try:
            table.wait(1)
        except RuntimeError:
            faults += 1
    assert voters <= set(table.game.votes)
    assert table.game.phase_number <= 2
    assert 0 < faults < 60


def test_an_unknown_preset_is_named():
    with pytest.raises(DetectorError, match="player, dig"):
        make_agent("Abel", 0, "smart")


def test_agents_need_no_heavy_library():
    script = (
        "import sys; from tests.detectors.agents.tables import played; played('pirate', 4, 0);"
        "assert not {'torch', 'sklearn', 'scipy', 'transformers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])
