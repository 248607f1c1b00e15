"""Random setups, played with random commands, many of them illegal."""

from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games import commands as cmd
from games import events as ev
from games import jsonl, setups
from games.catalog import GAMES
from games.roles import MAFIA_ROLES, ROLES, deceives
from games.settings import Settings
from games.text import table_name
from games.views import can_see, public_view, seat_view
from tipoff.presentation.exports import as_csv, as_jsonl, as_text
from tipoff.presentation.narrator import Narrator
from tipoff.presentation.words import plain
from tipoff.store.records import Holder, TableRecord
from tipoff.store.seat_codec import SeatCodec

MOST_PHASES = 400


@st.composite
def played(draw):
    kind = draw(st.sampled_from(["mafia", "mafia", "pirate"]))
    switches = ("masked", "agents", "abstain", "majority", "hide_roles", "wills", "informer")
    chosen = {switch: draw(st.booleans()) for switch in switches}
    setup = "classic"
    if kind == "mafia":
        roles = draw(st.lists(st.sampled_from(list(MAFIA_ROLES)), max_size=8))
        with suppress(cmd.Refused):
            setup = setups.normalise(draw(st.sampled_from([*setups.NAMES, ", ".join(["mafioso", *roles])])))
    chosen |= {"tie": draw(st.sampled_from(["random", "nobody", "revote"])), "setup": setup}
    size = draw(st.integers(setups.smallest_table(setup), GAMES[kind].sizes[-1]))
    players = []
    for wanted in draw(st.lists(st.text(max_size=6), min_size=size, max_size=size)):
        players.append(table_name(wanted, players))
    game = GAMES[kind](players, Settings(**chosen, opening=draw(st.sampled_from([None, "day", "night"]))))
    return play(
        game, Random(draw(st.integers())), draw(st.lists(st.text(max_size=20), min_size=1, max_size=4))
    )


def play(game, rng, texts):
    for event in game.deal(rng):
        game.apply(event)
    t = 0
    while not game.closed:
        assert game.phase_number < MOST_PHASES
        one, other, text = rng.choice(game.players), rng.choice(game.players), rng.choice(texts)
        commands = {
            cmd.Cast(one, other, game.phase_number): 40,
            cmd.Cast(one, None): 3,
            cmd.Speak(one, f"{text} {other}", "accuse", other, rng.randrange(5)): 10,
            cmd.Haunt(one, text): 2,
            cmd.WriteWill(one, text): 2,
            cmd.Leave(one): 0.3,
            cmd.Silence(one, rng.random() < 0.5): 1,
            cmd.SetPause(rng.random() < 0.2): 3,
            cmd.Extend(t + 30, game.phase_number, by_host=True): 1,
            cmd.GuessAgents(one, (other,)): 2,
            cmd.Expire(game.phase_number - 1): 1,
        }
        [command] = rng.choices(list(commands), list(commands.values()))
        t = round(t + rng.expovariate(0.3), 3)
        if t >= game.deadline:
            command = cmd.Expire(game.phase_number)
        before, events = list(game.log), []
        try:
            events = game.decide(command, t, rng)
        except cmd.Refused as refused:
            assert plain.refusal(refused)
        assert game.log == before
        for event in events:
            game.apply(event)
    return game


def record_of(game):
    members = tuple(Holder(seat, player, player) for seat, player in enumerate(game.players))
    return TableRecord(game.name, "simulation", 0, 0, game.settings, 0, members)


@settings(max_examples=120)
@given(played())
def test_every_game_ends_once_and_replays_to_the_same_state(game):
    assert [type(event) for event in game.log].count(ev.End) == 1
    codec = SeatCodec(game.players)
    stored = [codec.decode(codec.encode(event)) for event in game.log]
    assert vars(type(game)(game.players, game.settings, stored)) == vars(game)
    read = jsonl.loads(jsonl.dumps(game.record()))
    assert read.events[-1] == game.end
    assert sorted(read.events, key=lambda e: isinstance(e, ev.End)) == sorted(
        game.log, key=lambda e: isinstance(e, ev.End)
    )
    assert all(write(game, record_of(game)) for write in (as_jsonl, as_csv, as_text))


@settings(max_examples=120)
@given(played())
def test_a_seat_sees_no_secret_but_its_own_and_its_teams(game):
    for player in game.players:
        team = ROLES[game.roles[player]].team
        trusted = {
            other
            for other in game.players
            if other == player or (team and ROLES[game.roles[other]].team == team)
        }
        night, out = False, set()
        for event in game.log[: game.log.index(game.end)]:
            night = event.phase == "night" if isinstance(event, ev.Phase) else night
            out |= {event.player} if isinstance(event, ev.Out) else set()
            if not can_see(player, event):
                continue
            match event:
                case ev.Role():
                    assert event.player in trusted
                case ev.Say() | ev.Vote() if night:
                    assert event.player in trusted
                    assert player not in out
                case ev.Vote() if game.name == "pirate":
                    assert event.player == player
                case ev.Finding():
                    assert event.player == player not in out
                case ev.Will():
                    assert event.player in {player, *out}
                case ev.Ghost():
                    assert player in out
                case ev.Informer():
                    assert game.roles[player] == "pirate"
                case ev.Out():
                    assert (event.role is None) == game.settings.hide_roles
        assert seat_view(game.record(), player).roles is None


@given(played())
def test_a_deceivers_evidence_is_a_spectators(game):
    spectator = public_view(game.record())
    for player, role in game.roles.items():
        if deceives(role) or role in ("bystander", "villager"):
            assert public_view(game.record(), player) == replace(spectator, viewer=player)


@given(played())
def test_what_is_told_in_public_does_not_depend_on_any_secret(game):
    """A game rebuilt from its public events alone is narrated word for word the same."""
    log = game.log[: game.log.index(game.end)]
    public = [event for event in log if can_see(None, event)]

    def told(events):
        narrator = Narrator(type(game)(game.players, game.settings, events), record_of(game), plain)
        return [narrator.tell(index) for index, event in enumerate(events) if can_see(None, event)]

    assert told(log) == told(public)


@given(st.text(max_size=500))
def test_any_text_is_a_setup_or_a_clear_refusal(text):
    try:
        setup = setups.normalise(text)
    except cmd.Refused as refused:
        assert plain.refusal(refused)
    else:
        assert setups.normalise(setup) == setup
