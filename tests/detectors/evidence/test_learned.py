"""The votes and the talk: what moves a hint, what does not, and whether its reasons are true."""

import re
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors import catalog
from detectors.evidence.learned.fitting import conditional_logit
from detectors.evidence.learned.source import style_of
from detectors.evidence.learned.talk import Talk
from detectors.evidence.learned.terms import terms, wording
from detectors.evidence.learned.votes import Votes
from detectors.evidence.learned.weights import Weights, read_weights
from detectors.evidence.rules import Rules
from detectors.inference.detector import Combined
from detectors.inference.source import Seen
from detectors.inference.teams import log_odds, softmax
from detectors.research.corpora import mafia, mafiascum
from games.engine.events import Say
from games.engine.views import public_view
from tests.detectors.evidence.reason_checks import CHECKS, Channel
from tests.detectors.made_up import SENTENCES, played, scripted
from tests.detectors.wording import reasons, worded

SHIPPED = read_weights(catalog.WEIGHTS, "fused", words=True)
PLAYERS = scripted().players
TALK = (
    "Ana: I think we should hear from everyone before we vote",
    "Cy: does anyone have an idea who it could be",
    "Di: not me, and I do not know who is lying yet",
    "Ed: let us all say what we think so far",
    "Flo: that was a strange night, who do we vote out",
)


def hint(*steps, **table):
    return {suspect.player: suspect for suspect in catalog.rank(scripted(*steps, **table)).suspects}


def chances(*steps, **table):
    return {player: suspect.p for player, suspect in hint(*steps, **table).items()}


def learned_reasons(view, weights=SHIPPED):
    """All that the two sources offer, shown or not."""
    detector = Combined(catalog.WEIGHTS, Rules(), own=[Votes(weights), Talk(weights)])
    posterior = detector.posterior(view)
    offered = (it for source in detector.own for it in posterior.evidence[source].reasons(posterior))
    return [(it.player, worded(it.phrase)) for it in offered]


def test_sparing_a_caught_mafioso_is_suspicious_and_voting_them_out_is_not():
    votes = "Ana > Cy", "Bo > Cy", "Di > Cy", "Ed > Flo", "Cy > Ana"
    found = hint("day", *votes, "out Cy vote mafioso", "night", viewer="Ana")
    assert found["Ed"].p > 1.5 * found["Bo"].p
    assert "Has never voted for Cy (mafioso), or the other way round." in reasons(found["Ed"])
    assert "Voted for Cy (mafioso) on day 1." in reasons(found["Bo"])


def test_switching_back_and_forth_piles_up_nothing():
    twice, often = (hint("day", "Di > Ed", *["Bo > Cy", "Bo > Ed"] * count) for count in (2, 40))
    assert twice == often
    assert hint("day", "Di > Ed", "Bo > Ed", "Di > Ed") == hint("day", "Di > Ed", "Bo > Ed")


@pytest.mark.parametrize("line", ["mafia?", "im town", "I think Cy is mafia", "我觉得他是坏人"])
def test_repeating_a_line_buys_nothing(line):
    once = chances("day", *TALK, f"Bo: {line}")
    assert chances("day", *TALK, *[f"Bo: {line}", f"Bo: {line.upper()}"] * 50) == pytest.approx(once)


def test_silence_clears_nobody_and_a_greeting_is_not_held_against_anyone():
    silent = hint("day", *TALK)
    assert silent["Bo"].p > 2 / 7 and reasons(silent["Bo"]) == ["Has said nothing."]
    assert chances("day", *TALK, "Bo: hi all")["Bo"] <= silent["Bo"].p
    assert chances("day", "Bo: hi all")["Bo"] <= 2 / 7


def test_one_long_line_in_a_script_without_spaces_is_not_quietness():
    said = "Bo: 我觉得昨天晚上发生的事情非常奇怪,大家应该先听听每个人怎么说再投票"
    assert not any("said only" in reason for reason in reasons(hint("day", *TALK, said)["Bo"]))
    assert chances("day", *TALK, said)["Bo"] < chances("day", *TALK, "Bo: 好")["Bo"]


def test_the_model_of_wording_sees_no_name():
    def seen(text, players):
        return terms(wording(text, players[0], players).tokens).tolist()

    assert seen("Ana here: RC and redcoyote lie", ("Ana", "RedCoyote")) == seen(
        "Zed here: Kim and Kim lie", ("Zed", "Kim")
    )


def test_long_posts_are_read_as_a_forum_but_one_speech_is_not():
    post = (
        "I have read the whole thread again and I still do not like the way that this wagon came about " * 3
    )
    posts = [f"{player}: {post} {word}" for player in PLAYERS for word in ("today", "now")]
    assert style_of(Seen.of(scripted("day", *posts))).forum == 1
    assert style_of(Seen.of(scripted("day", *TALK, *TALK, f"Bo: {post * 50}"))).forum < 0.5
    assert style_of(Seen.of(scripted("day", *TALK))).forum == 0


@pytest.mark.parametrize(
    ("steps", "table"),
    [
        ((), {"players": " ".join([*PLAYERS, *(f"Extra{letter}" for letter in "abcdefghijklm")])}),
        (("out Gus left jester",), {}),
        (
            ("Gus: creo que deberíamos escuchar todos antes votar porque alguien está mintiendo aquí " * 2,),
            {},
        ),
    ],
)
def test_an_unfamiliar_table_moves_less_far_from_chance(steps, table):
    def moved(*steps, **table):
        seen = Seen.of(scripted("day", *steps, "Bo > Cy", **table))
        return np.ptp(Votes(Weights({"lead_by": (1, 1)})).score(seen).log_weights)

    assert 0 < moved(*steps, **table) < 0.85 * moved()


def test_pirate_moves_less_far_from_chance_than_mafia():
    def moved(game, phase):
        view = scripted(phase, *TALK[:3], game=game, deceivers=1)
        return np.ptp(log_odds(np.array([it.p for it in catalog.rank(view).suspects])))

    assert 0 < moved("pirate", "talk") < 0.6 * moved("mafia", "day")


def restless_game(rng, players):
    """Three days of lines in several scripts, with switches, unvotes and deaths."""
    alive, steps = list(players), []
    for _ in range(3):
        steps.append("day")
        lull = rng.choice([0, 0.95])
        for _ in range(rng.choice([10, 30, 90])):
            player, other = rng.sample(alive[:4] if rng.random() < lull else alive, 2)
            line = rng.choice([*SENTENCES, "ok", "ok", "{} 是坏人", "не верю {}", "{{x}} **{}**"]).format(
                other
            )
            steps.append(
                rng.choice(
                    [
                        f"{player}: {line}",
                        *[f"{player} > {other}"] * 2,
                        f"{player} > {alive[0]}" if player != alive[0] else f"{player} >",
                    ]
                )
            )
        steps += [f"{player} > {alive[0]}" for player in alive[1:] if rng.random() < 0.6]
        role = "mafioso" if len(alive) == len(players) and rng.random() < 0.5 else "bystander"
        steps += [
            f"out {alive.pop(rng.randrange(2))} vote {role}",
            "night",
            f"out {alive.pop(1)} night bystander",
        ]
    return steps


def every_signal(rng):
    """Weights under which any signal may give a reason, in either direction."""
    names = (signal.name for signal in (*Votes.signals, *Talk.signals))
    return Weights({name: (rng.gauss(0, 2) * (rng.random() < 0.15),) * 2 for name in names}, SHIPPED.words)


def test_every_kind_of_reason_is_given_and_is_borne_out_by_the_record():
    rng, players, given_reasons = Random(0), "Ana Bodil Cyrus Dmitri 李明 Florence Gustav Наташа Ingrid", []
    for _ in range(300):
        steps = restless_game(rng, players.split())
        view = scripted(*steps[: rng.randrange(len(steps))], players=players, viewer="Ingrid")
        for player, reason in learned_reasons(view, every_signal(rng)):
            assert Channel(view).bears_out(player, reason), (player, reason)
            given_reasons.append(reason)
    for pattern in CHECKS:
        assert any(
            re.match(pattern.replace("OTHER", ".+").replace("DAY", ".+"), it) for it in given_reasons
        ), pattern


def test_the_checks_refuse_what_is_false():
    channel = Channel(scripted("day", "Bo > Cy", "Di > Cy", "Bo: hello"))
    assert channel.bears_out("Di", "Joined someone else's vote for Cy on day 1.")
    assert not channel.bears_out("Bo", "Joined someone else's vote for Cy on day 1.")
    assert not channel.bears_out("Bo", "Has said nothing.")
    assert not channel.bears_out("Bo", "Looks shifty.")


def test_reasons_in_real_games_are_borne_out(corpora, tmp_path):
    records = [*mafia.load(corpora)[::5], mafiascum.load(corpora, tmp_path, most=1)[0].record]
    checked = 0
    for record in records:
        view = public_view(replace(record, events=record.events[: len(record.events) * 2 // 3]))
        for player, reason in learned_reasons(view):
            if (
                "amed" not in reason.partition(" on day")[0]
            ):  # real people use nicknames, which the check lacks
                assert Channel(view).bears_out(player, reason), (player, reason)
                checked += 1
    assert checked > 50


def test_the_logit_recovers_the_weights_that_made_the_choices():
    rng, truth = np.random.default_rng(0), np.array([1.5, -0.7, 0])
    options = rng.normal(size=(3000, 5, 3)).astype(np.float32)
    for rows in options:
        chosen = rng.choice(5, p=softmax(rows @ truth))
        rows[[0, chosen]] = rows[[chosen, 0]]
    choices = conditional_logit.Choices(options - options[:, :1], np.zeros((3000, 5)), np.arange(3000))
    assert conditional_logit.fit(choices, np.zeros(3), np.ones(3)) == pytest.approx(truth, abs=0.1)


@settings(max_examples=2)
@given(st.integers(0, 99))
def test_fitting_finds_a_word_that_gives_the_mafia_away(first):
    def with_a_tell(seed):
        record = played(seed=seed, lines=2)
        events = (
            replace(it, text=f"{it.text} frankly")
            if isinstance(it, Say) and it.player in record.true_team
            else it
            for it in record.events
        )
        return replace(record, events=tuple(events))

    talk = Talk(Weights()).fit([with_a_tell(seed) for seed in range(first, first + 10)])
    view = scripted("day", *(f"{it}: hello all, I am innocent{' frankly' * (it == 'Ed')}" for it in PLAYERS))
    top = Combined(catalog.WEIGHTS, Rules(), own=[talk]).rank(view).suspects[0]
    assert top.player == "Ed" and top.p > 0.4 and "frankly" in reasons(top)[0]
