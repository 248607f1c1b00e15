"""Random setups of all roles and modifiers, played with random commands, many of them illegal."""

from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games import jsonl
from games.catalog import GAMES
from games.engine import commands as cmd
from games.engine import events as ev
from games.engine.renaming import rename
from games.engine.text import table_name
from games.engine.views import can_see, public_view, seat_view
from games.mafia import Mafia, deduction, setups
from games.mafia.dealing import opening_events
from games.mafia.roles import ROLES
from games.mafia.roles.modifiers import with_random_modifier

MOST_PHASES = 400


def random_setup(rng):
    """Mostly custom ones, with more modifiers than chaos deals."""
    while rng.random() < 0.95:
        roles = rng.choices(list(ROLES.values()), k=rng.randint(1, 12))
        roles += [role for role in roles if role.partners]
        names = [(with_random_modifier(role, rng) if rng.random() < 0.3 else role).name for role in roles]
        with suppress(cmd.Refused):
            return setups.normalise(", ".join(names) if rng.random() < 0.8 else rng.choice(setups.NAMES))
    return setups.CHAOS


@st.composite
def played(draw, kinds=("mafia", "mafia", "mafia", "pirate"), name_prefix=""):
    rng = Random(draw(st.integers()))
    rules = GAMES[rng.choice(kinds)]
    chosen = {switch: rng.random() < 0.5 for switch in ("masked", "agents", *rules.lobby_switches)}
    chosen |= {field: rng.choice(values) for field, values in rules.lobby_choices.items()}
    table = rules.settings_type(**chosen)
    table = table.with_setup(random_setup(rng)) if rules.custom_setups else table
    least = rules.smallest_table(table)
    size = min(least + rng.randrange(5), rules.sizes[-1])
    players = []
    for wanted in draw(st.lists(st.text(max_size=6), min_size=size, max_size=size)):
        players.append(table_name(name_prefix + wanted, players))
    return play(rules(players, table), rng, draw(st.lists(st.text(max_size=20), min_size=1, max_size=4)))


def random_command(game, rng, texts, t):
    one, other, text = rng.choice(game.players), rng.choice(game.players), rng.choice(texts)
    commands = [
        (cmd.Choose(one, rng.choice(["vote", "kill", "link"]), (other,), game.phase_number), 5),
        (cmd.Speak(one, f"{text} {other}", "accuse", other, rng.randrange(5)), 10),
        (cmd.MakeClaim(one, rng.choice([None, *ROLES]), other, "visited", (one,)), 2),
        (cmd.MakeClaim(one, target=rng.choice([None, other]), withdrawn=True), 1),
        (cmd.DeadChat(one, text), 2),
        (cmd.WatcherChat(1, text, narrates=rng.random() < 0.5), 2),
        (cmd.SetReady(one, rng.random() < 0.8, game.phase_number), 2),
        (cmd.EndEarly(game.phase_number), 0.2),
        (cmd.WriteWill(one, text), 2),
        (cmd.Leave(one), 0.5),
        (cmd.Mute(one, rng.random() < 0.5), 1),
        (cmd.SetPause(rng.random() < 0.1), 3),
        (cmd.Order(cmd.Extend(t + 30, game.phase_number, by_host=True), "host", one), 1),
        (cmd.GuessAgents(one, (other,)), 2),
        (cmd.Expire(game.phase_number - 1), 1),
    ]
    for action in game.actions(one):
        commands.append(
            (cmd.Choose(one, action.ability, tuple(rng.sample(action.targets, action.target_count))), 60)
        )
        commands.append((cmd.Choose(one, action.ability), 3))
    return rng.choices(*zip(*commands, strict=True))[0]


def state(game):
    return {name: repr(value) for name, value in vars(game).items() if name not in ("log", "_filters")}


def play(game, rng, texts):
    for event in game.deal(rng):
        game.apply(event)
    t = 0
    while not game.closed:
        assert game.phase_number < MOST_PHASES
        t = round(t + rng.expovariate(0.3), 3)
        command = cmd.Expire(game.phase_number) if t >= game.deadline else random_command(game, rng, texts, t)
        watched = isinstance(command, cmd.Expire | cmd.Leave)
        before, events = watched and state(game), []
        with suppress(cmd.Refused):
            events = game.decide(command, t, rng)
        assert not watched or state(game) == before
        for event in events:
            game.apply(event)
        game.view(game.players[0])
    return game


def before_end(game):
    return game.log[: game.log.index(game.end)]


@settings(max_examples=100)
@given(played())
def test_every_game_ends_once_and_replays_to_the_same_state(game):
    assert [type(event) for event in game.log].count(ev.End) == 1
    assert vars(type(game)(game.players, game.settings, game.log)) == vars(game) | {"_filters": {}}
    read = jsonl.loads(jsonl.dumps(game.record()))
    in_file = sorted(game.log, key=lambda event: isinstance(event, ev.End))
    assert read == replace(game.record(), version=1, events=tuple(in_file))
    assert game.view(game.players[0]) == seat_view(game.record(), game.players[0])
    assert game.winners == read.winners == set(game.end.winners or ())


@given(played(name_prefix="@"))  # or a player called "night" would be found in a phase
def test_renaming_reaches_every_field_that_names_a_player(game):
    marked = {player: f"<{seat}>" for seat, player in enumerate(game.players)}
    for event in game.log:
        renamed = rename(event, marked.__getitem__)
        for field in set(event.__struct_fields__) - {"text"}:
            value = getattr(renamed, field)
            assert not set(value if isinstance(value, tuple | dict) else [value]) & set(game.players)


@settings(max_examples=150)
@given(played())
def test_a_seat_sees_no_secret_but_its_own_and_its_teams(game):
    roles = {player: game.role_of(player) for player in game.players}
    for player, role in roles.items():
        team = {other for other in roles if other == player or (role.team and roles[other].team == role.team)}
        mafia = {
            other
            for other in roles
            if role.deceives and roles[other].deceives and roles[other].id != "traitor"
        }
        known = {player} | mafia | (team if role.team == "masons" else set())
        night, out = False, set()
        for event in before_end(game):
            night = event.phase == "night" if isinstance(event, ev.Phase) else night
            out |= {event.player} if isinstance(event, ev.Out) else set()
            if not can_see(player, event):
                continue
            match event:
                case ev.Role():
                    assert {event.player, *event.audience} <= known
                case ev.Teammates():
                    assert set(event.audience) == team
                case ev.Say() if night:
                    assert {event.player, *event.audience} <= team - out
                case ev.Vote() if night or game.name == "pirate":
                    assert {event.player, *event.audience} <= (team & known) - out
                case ev.Vote():
                    assert event.ability is None
                case ev.Finding() | ev.Use() | ev.Reprompt() | ev.Ready():
                    assert event.audience == (event.player,)
                    assert player not in out
                case ev.Will():
                    assert event.player in {player, *out}
                case ev.DeadSay() | ev.SpectatorSay():
                    assert player in out
                case ev.Informer():
                    assert role.id == "pirate"
                case ev.Confirm():
                    assert roles[event.player].id == "innocent child"
                case ev.Out() if getattr(game.settings, "hide_roles", False):
                    assert (event.role, event.cause) == (None, None)
                case ev.Out() if event.role is None:
                    assert event.by == "night"
                    assert any(theirs.id == "janitor" for theirs in roles.values())
        assert seat_view(game.record(), player).roles is None


@given(played())
def test_a_deceivers_evidence_is_a_spectators(game):
    spectator = public_view(game.record())
    for player in game.players:
        if game.role_of(player).deceives:
            assert public_view(game.record(), player) == replace(spectator, viewer=player)


@given(played())
def test_what_is_told_in_public_does_not_depend_on_any_secret(game):
    """A game rebuilt from its public events alone is narrated the same."""

    def told(events):
        tell = type(game)(game.players, game.settings, events).narration
        public = [(index, event) for index, event in enumerate(events) if can_see(None, event)]
        phases = [(tell.phase(i), tell.before_phase(i)) for i, event in public if isinstance(event, ev.Phase)]
        return tell.task(), tell.phase(), phases, [tell.event(event) for _, event in public]

    assert told(before_end(game)) == told([event for event in before_end(game) if can_see(None, event)])


@given(played(kinds=["mafia"]), st.integers())
def test_swapping_hidden_roles_changes_nothing_public_until_someone_is_out(game, seed):
    """Both games get the same secret moves at random, and close a first night in which nobody is attacked."""
    roles = {player: game.role_of(player) for player in game.players}
    hidden = [player for player, role in roles.items() if role.id != "innocent child"]
    swapped = roles | dict(
        zip(hidden, Random(seed).sample([roles[it] for it in hidden], len(hidden)), strict=True)
    )

    def public(dealt):
        rng = Random(seed)
        opening = [*opening_events(dealt, rng), ev.Phase(t=0, phase="night", ends=60)]
        other = Mafia(game.players, game.settings, opening)
        moves = [cmd.Speak(player, "psst") for player in other.players if other.may_speak(player)]
        for player in other.players:
            for action in other.actions(player):
                if action.instant or action.purpose != "harm":
                    targets = rng.sample(action.targets, action.target_count)
                    moves.append(cmd.Choose(player, action.ability, tuple(targets)))
        for command in [*moves, cmd.Expire(1), cmd.Speak(game.players[0], "morning")]:
            for event in other.decide(command, 1, rng):
                other.apply(event)
        return other.view(None), [other.actions(player)[0] for player in other.players]

    assert public(roles) == public(swapped)


@settings(max_examples=150)
@given(played(kinds=["mafia"]))
def test_what_the_rules_let_a_player_conclude_is_true(game):
    in_play = [game.role_of(player) for player in game.players]
    victims = {(out.player, out.t) for out in game.outs if out.by == "night"}
    for finding in game.findings:
        for conclusion in deduction.conclusions(finding, in_play):
            assert conclusion.doubts or game.role_of(conclusion.player) in conclusion.roles
        saw_killing = finding.ability == "watch" and (finding.target, finding.t) in victims
        if saw_killing and not finding.blocked and deduction.killer_is_seen_at_victim(in_play):
            assert any(game.role_of(visitor).deceives for visitor in finding.seen)
    if deduction.night_victims_are_never_mafia(in_play):
        assert not any(game.role_of(player).deceives for player, _ in victims)
    alive = set(game.players)
    for event in before_end(game):
        alive -= {event.player} if isinstance(event, ev.Out) else set()
        if isinstance(event, ev.Phase):
            mafia = sum(game.role_of(player).deceives for player in alive)
            assert mafia or not deduction.ends_without_mafia(in_play)
            assert 2 * mafia < len(alive) or not deduction.ends_at_parity(in_play)


@given(played())
def test_every_secret_can_be_told_to_its_owner(game):
    tell = game.narration
    for event in game.log:
        if isinstance(event, ev.Vote | ev.Claim | ev.Use | ev.Finding | ev.Out | ev.Confirm):
            assert tell.event(event)
    for player in game.players:
        assert len(tell.findings(player)) == sum(finding.player == player for finding in game.findings)
