from random import Random
from statistics import mean

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.ratings import club, play
from games.mafia.roles import MAFIA, ROLES, TOWN
from tipoff.store.ratings import NEW_PLAYER, Entrant, Strength, entrants, rate

JESTER, SURVIVOR = ROLES["jester"].side, ROLES["survivor"].side


def table(*winners, town=(1, 2, 3, 4), mafia=(5,), more=()):
    seats = [*((it, TOWN) for it in town), *((it, MAFIA) for it in mafia), *more]
    return [Entrant(key, side, 1, side in winners) for key, side in seats]


def gain(seats, user, known=None, setup="classic"):
    return rate(seats, setup, known or {})[user].mean - (known or {}).get(user, NEW_PLAYER).mean


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(5, 20))
def test_in_any_game_a_win_gains_and_a_loss_costs(seed, size):
    rng = Random(seed)
    record, game = play(list(range(size + 1)), [0.0] * (size + 1), rng)
    known = {user: Strength(rng.gauss(0, 1), rng.uniform(0.1, 0.6)) for user in range(size + 1)}
    seats = entrants(record, game)
    after = rate(seats, "any", known)
    for it in seats:
        if isinstance(it.key, int):
            assert (after[it.key].mean > known[it.key].mean) == it.won


def test_numbers_alone_give_a_side_nothing():
    assert gain(table(TOWN), 1) == gain(table(MAFIA), 5) == -gain(table(MAFIA), 1)


def test_stronger_opponents_pay_more_and_stronger_teammates_less():
    strong = Strength(1, NEW_PLAYER.spread)
    assert gain(table(TOWN), 1, {5: strong}) > gain(table(TOWN), 1) > gain(table(TOWN), 1, {2: strong})


def test_a_side_that_usually_wins_a_setup_gains_less_by_it():
    known = {}
    for game in range(40):
        people = range(100 + 5 * game, 105 + 5 * game)
        for setup, winner in (("easy", MAFIA), ("hard", TOWN)):
            known |= rate(table(winner, town=people[:4], mafia=people[4:]), setup, known)
    assert 2 * gain(table(MAFIA), 5, known, "easy") < gain(table(MAFIA), 5, known, "hard")


def test_weak_agents_become_known_and_excuse_their_teammates():
    known = {}
    for game in range(60):
        a, b, c = range(100 + 3 * game, 103 + 3 * game)
        known |= rate(table(MAFIA, town=(a, "agent"), mafia=(b, c)), "classic", known)
        known |= rate(table(TOWN, town=(a + 999, b + 999), mafia=(c + 999, "agent")), "classic", known)
    with_agent, with_person = (gain(table(MAFIA, town=(1, mate)), 1, known) for mate in ("agent", 2))
    assert with_person < with_agent < 0


def test_third_parties_win_alone_or_alongside():
    more = ((6, JESTER), (7, SURVIVOR))
    for winners, gainers in (((JESTER, SURVIVOR), [6, 7]), ((MAFIA, SURVIVOR), [5, 7]), ((), [])):
        assert [user for user in range(1, 8) if gain(table(*winners, more=more), user) > 0] == gainers
    assert gain(table(JESTER, more=more), 6) > -gain(table(TOWN, more=more), 6)


def test_ratings_find_skill_far_better_than_counting_wins():
    clubs = [club(100, Random(seed)) for seed in range(4)]
    assert mean(it["rating"] for it in clubs) > mean(it["wins"] for it in clubs) + 0.15
