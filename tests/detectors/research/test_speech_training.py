from random import Random

import pytest

from detectors.catalog import WEIGHTS
from detectors.research.claims import sample
from detectors.research.corpora import voting_posts
from detectors.research.corpora.mafiascum import ForumGame
from detectors.research.evaluation import claims
from detectors.research.training import tagger as training
from detectors.speech import tagger, wording
from games.engine.events import Phase, Say, Vote
from games.engine.transcript import Transcript
from games.mafia import Mafia

ROLES = {"Ana": "detective", "Bo": "mafioso", "Cy": "bystander", "Quorvath": "doctor"}


def forum_game(*posts, thread=1):
    """Each post is its writer, its text and perhaps its vote. They are numbered from 101."""
    events = [Phase(t=0, phase="day")]
    for t, (player, text, *vote) in enumerate(posts, 101):
        events += [
            Say(t=t, player=player, text=text, id=t),
            *(Vote(t=t, player=player, target=it) for it in vote),
        ]
    events.append(Phase(t=9999, phase="night"))
    record = Transcript(game="mafia", players=tuple(ROLES), deceivers=1, roles=ROLES, events=tuple(events))
    return ForumGame(thread, record, role_names=ROLES, powerless=frozenset(), handles=tuple(ROLES))


def test_a_posts_vote_labels_its_remarks_and_is_not_among_their_words():
    game = forum_game(
        ("Ana", "Bo is odd"),  # in doubt, as her vote for him comes later
        ("Ana", "Cy is fine but Bo lied. Vote: Bo", "Bo"),
        ("Ana", "Bo again"),
    )
    assert [(wording.tokens(it.masked), it.against) for it in voting_posts.remarks(game)] == [
        (["<t>", "is", "fine", "but", "<o>", "lied"], False),
        (["<o>", "is", "fine", "but", "<t>", "lied"], True),
        (["<t>", "again"], True),
    ]


def test_the_tagger_learns_no_handle_and_no_word_of_a_few_games():
    games = [forum_game(("Ana", "everyone says quorvath"), thread=thread) for thread in range(9)]
    words = voting_posts.common_words([*games, forum_game(("Ana", "everyone says quorv"))])
    examples = [
        training.LabelledSentence(f"everyone {'says quorvath quorv' * (act == 'accuse')}", act)
        for act in tagger.ACTS * 5
    ]
    assert {"says", "quorvath", "quorv"} <= set(training.fit(examples))
    learnt = " ".join(training.fit(examples, words))
    assert "says" in learnt
    assert "quorv" not in learnt


def test_a_friendly_remark_on_the_player_voted_for_is_not_learnt_as_an_accusation():
    game = forum_game(("Ana", "I trust Bo", "Bo"), ("Cy", "Bo lied", "Bo"), ("Bo", "good morning Cy"))
    examples = training.forum_examples([game], tagger.load(WEIGHTS), Random(0))
    assert [(wording.tokens(it.masked)[-1], it.act) for it in examples] == [
        ("lied", "accuse"),
        ("<t>", "other"),
    ]


def test_the_claims_score_weighs_a_miss_by_the_posts_that_it_stands_for():
    posts = [
        ("Ana", "I'm the cop, guilty on Bo"),
        ("Cy", "I am the doctor"),
        ("Quorvath", "healing is my trade"),
    ]
    game = forum_game(*posts, *[("Bo", "hello")] * 2)
    labels = {
        sample.Post(1, 101): sample.Label("result", "detective", frozenset({(1, "guilty")})),
        sample.Post(1, 102): sample.Label("first_person", None, frozenset()),
        sample.Post(1, 103): sample.Label("rest", "doctor", frozenset()),
    }
    figures = claims.report([game], labels, seed=0).figures
    assert (figures["roles"]["precision"], figures["roles"]["recall"]) == pytest.approx((1 / 2, 1 / 4))
    assert (figures["results"]["precision"], figures["results"]["recall"]) == (1, 1)
    assert (figures["true_roles"]["all"]["seats"], figures["true_roles"]["all"]["share"]) == (2, 0.5)


def test_the_labels_are_of_games_that_the_reader_was_not_built_on_and_none_set_aside():
    labels = sample.labels()
    assert len(labels) == sum(count for _, count in sample.STRATA.values())
    assert all(post.thread % 2 and post.thread % 5 for post in labels)
    assert {label.role for label in labels.values()} <= {None, *Mafia.all_roles}
    assert {result for it in labels.values() for _, result in it.results} <= set(Mafia.claimable_results)
