import pytest
from hypothesis import given
from hypothesis import strategies as st

from detectors.speech import acts
from detectors.speech.grammar import menu
from detectors.speech.names import named
from detectors.speech.tagger import ConversationTagger, tag
from games.aliases import ALIASES
from games.engine.events import Out, Phase, Say
from games.engine.text import MAX_NAME
from games.engine.transcript import Transcript

PLAYERS = (
    "Dr. Michael Stone",
    "Erin Cole",
    "Erin Park DVM",
    "Stephanie",
    "DarkWolf99",
    "Will",
    "Hana",
    "小明",
)
MICHAEL, COLE, PARK, STEPHANIE, WOLF, WILL, HANA, MING = PLAYERS


def tag_lines(view):
    conversation = ConversationTagger(view.players)
    return [found for event in view.events if (found := conversation.add(event))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@Dr. Michael Stone and @Will", (MICHAEL, WILL)),
        ("mike is odd, so is steph", (MICHAEL, STEPHANIE)),
        ("STEPHAINE!! micheal's fault", (STEPHANIE, MICHAEL)),
        ("hanaaaa", (HANA,)),
        ("erin park, or erin c", (PARK, COLE)),
        ("erin did it", ()),
        ("darkwolf99 or wolf", (WOLF,)),
        ("我觉得小明是坏人", (MING,)),
        ("haha i will ask the dr", ()),
        ("will is lying", (WILL,)),
        ("i trust Will", (WILL,)),
    ],
)
def test_names_are_found_as_people_write_them(text, expected):
    assert named(text, PLAYERS) == expected


def test_a_shared_first_name_means_the_one_still_playing():
    assert named("erin did it", PLAYERS, among=[PARK, HANA]) == (PARK,)


def test_the_agents_aliases_are_never_confused_with_each_other():
    assert all(named(f"so {alias.lower()} then", ALIASES) == (alias,) for alias in ALIASES)


@pytest.mark.parametrize(
    ("text", "act", "target"),
    [
        ("pretty sure hana is the pirate tbh", "accuse", HANA),
        ("i really don't think it's hana", "defend", HANA),
        ("guys I am NOT mafia", "defend_self", None),
        ("yeah mike has a point", "agree", MICHAEL),
        ("steph who do u suspect", "ask", STEPHANIE),
        ("Hana has been so quiet", "remark", HANA),
        ("ok im voting @DarkWolf99", "vote", WOLF),
        ("i trust mike but hana is lying", "accuse", HANA),
        ("good morning hana", "other", None),
        ("my train was late today", "other", None),
    ],
)
def test_free_text_gets_an_act_and_a_target(text, act, target):
    assert tag(text, PLAYERS, COLE)[:2] == (act, target)


def conversation(*lines):
    events = [Phase(t=0, phase="day")]
    for t, line in enumerate(lines, 1):
        events.append(Say(t=t, player=line[0], text=line[1], id=t) if isinstance(line, tuple) else line)
    return Transcript(game="mafia", players=PLAYERS, deceivers=2, events=tuple(events))


def test_the_conversation_supplies_missing_targets():
    tags = tag_lines(
        conversation(
            (COLE, "hana is mafia"), (WOLF, "agreed"), (PARK, "vote her out"), (HANA, "you are lying")
        )
    )
    assert [found.against for found in tags] == [(HANA,), (HANA,), (HANA,), (PARK,)]
    assert tags[1][:2] == ("agree", COLE)


def test_a_structured_line_keeps_its_act_and_the_dead_are_no_targets():
    structured = Say(t=1, player=COLE, text="hello", act="defend", target=WOLF)
    tags = tag_lines(conversation(structured, Out(t=2, player=HANA, by="vote"), (COLE, "hana is mafia")))
    assert tags[0][:2] == ("defend", WOLF)
    assert tags[1].against == ()


@given(
    st.lists(st.tuples(st.sampled_from(PLAYERS), st.text(max_size=40) | st.sampled_from(PLAYERS)), max_size=8)
)
def test_any_text_gets_a_tag_that_later_lines_do_not_change(lines):
    tags = tag_lines(conversation(*lines))
    assert tags[:-1] == tag_lines(conversation(*lines[:-1]))
    for (speaker, _), found in zip(lines, tags, strict=True):
        assert found.act in acts.ACTS
        assert speaker not in (found.target, *found.against)


@given(st.lists(st.text(min_size=1, max_size=12), min_size=1, max_size=4, unique=True), st.text(max_size=30))
def test_any_name_is_safe_to_look_for(players, text):
    assert set(named(f"{text} @{players[0]}", players)) <= set(players)


@pytest.mark.parametrize("game", ["mafia", "pirate"])
def test_every_sentence_fits_discords_menus(game):
    topics = menu(game)
    assert len({topic.label for topic in topics}) == len(topics) <= 25
    assert {topic.act for topic in topics} == set(acts.ACTS)
    name = "{n}".ljust(MAX_NAME, "x")
    sentences = []
    for topic in topics:
        its = topic.sentences(name if topic.needs_target else None)
        assert 0 < len(its) <= 25
        assert all(len(one) <= 100 and (name in one) == topic.needs_target for one in its)
        assert not any(set(one.replace(name, "")) & set("[]|${}") for one in its)
        sentences += its
    assert len(set(sentences)) == len(sentences) > 600


def test_a_line_that_is_heard_again_at_another_table_is_read_again():
    line = Say(t=1, player="Ana", text="i think bo is mafia")
    alone, after_an_exit = ConversationTagger(("Ana", "Bo", "Cy")), ConversationTagger(("Ana", "Bo", "Cy"))
    after_an_exit.add(Out(t=0, player="Bo", by="vote"))
    listeners = (alone, after_an_exit, ConversationTagger(("Ana", "Di", "Cy")))
    assert [conversation.add(line).against for conversation in listeners] == [("Bo",), (), ()]


@pytest.mark.parametrize(
    "text",
    [
        "hana has been really scummy all day",
        "can we please just lynch hana already",
        "I still think hana is the werewolf",
        "my case on hana stands",
        f"{'That took me a long while to read through. ' * 12}Hana is scum.",
    ],
)
def test_accusations_are_found_in_the_words_of_real_games_and_late_in_a_post(text):
    assert tag(text, PLAYERS, COLE).against == (HANA,)
