import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detectors.speech.orders import Writer, read_answer, read_order
from detectors.speech.orders.vocabulary import FOLDER
from games.engine.actions import VOTE, Action, Purpose
from games.mafia.abilities import ABILITIES

TABLE = (
    "Ana",
    "Bo",
    "Cy",
    "Di",
    "Sam Hill",
    "Sam Taylor",
    "xX_Dark_Xx",
    "Dr. Who?",
    "Countess",
    "José",
    "🦊",
)
RUSSIAN = ("Ana", "Иван", "Анна", "Аня", "Сергей", "Павел", "Мария", "Boris", "Александр", "Александра")


def writer(*abilities, language="en", players=TABLE, out=(), shared=False):
    alive = [player for player in players if player not in out]
    actions = [
        Action(VOTE, Purpose.VOTE, tuple(alive[1:]), public=True)
        if it == VOTE
        else Action(it, ABILITIES[it].purpose, tuple(alive[1:]), ABILITIES[it].target_count, shared=shared)
        for it in abilities or [VOTE]
    ]
    return Writer(players[0], actions, dict.fromkeys(players, ()), alive, language)


def rows(text):
    return [row.strip().replace("\\n", "\n") for row in text.strip().replace("\n", "¦").split("¦")]


def read(text, who=None):
    """A sure order as its ability and targets, and an unsure one as a question mark."""
    order = read_order(text, who or writer())
    return order and ((order.ability, *order.chosen) if order.sure else "?")


VOTES = r"""
vote Bo ¦ VOTE: Bo ¦ **Vote: Bo** ¦ **vote** Bo ¦ **Vote:** Bo ¦ vote **Bo** ¦ [vote]Bo[/vote] ¦ [v]bo[/v]
[b]Vote Bo[/b] ¦ !vote bo ¦ ##vote Bo ¦ ## Vote Bo ¦ /vote Bo ¦ .vote bo ¦ /mafia vote Bo ¦ vtl Bo
VTL: BO ¦ lynch Bo ¦ !lynch @Bo ¦ vote @Bo ¦ I vote Bo ¦ i vote for bo. ¦ I'm voting Bo ¦ voting bo
ok fine, vote Bo ¦ my vote is Bo ¦ My vote goes to Bo ¦ Bo gets my vote ¦ vote Bo out ¦ vote out Bo!!
I vote to lynch Bo ¦ vote bo lol ¦ vote Bo 😈 ¦ vote Bo :skull: ¦ vote:Bo ¦ vote - Bo ¦ __vote Bo__
vote Bo because he lied about Cy ¦ I vote Bo, he is too quiet ¦ Bo lied. Vote Bo. ¦ changing my vote to Bo
`!vote Bo` ¦ Cy seems fine, and Di too.\nI could be wrong.\n\nVOTE: Bo ¦ he slipped twice so **vote Bo**
that settles it !vote Bo ¦ unvote, vote Bo ¦ unvote vote bo ¦ **Unvote: Cy, Vote: Bo**
UNVOTE: Cy\nVOTE: Bo ¦ vote Cy\nno wait\nvote Bo ¦ vote "Bo" ¦ > vote Cy\nvote Bo ¦ ~~vote Cy~~ vote Bo
vote Bo. Who else is in? ¦ **Vote: Bo** why did you lie? ¦ unvote and vote Bo
Bo is lying so I vote Bo ¦ change my vote from Cy to Bo ¦ vote Bo instead of Cy ¦ Vote:\nBo ¦ !mafia vote Bo
nah, vote Bo ¦ vote Bo, not Cy ¦ vote Bo, he is not town ¦ voting Bo for lying, he is mafia ¦ Cy **Vote: Bo**
"""
TALK = r"""
should we vote Bo? ¦ don't vote Bo ¦ do not vote Bo ¦ why did you vote Bo ¦ Cy voted Bo
I voted Bo yesterday ¦ vote Bo? ¦ if you vote Bo we lose ¦ if he lies, vote Bo ¦ vote Bo and we lose
voting Bo is a mistake ¦ I might vote Bo ¦ I won't vote Bo ¦ I would vote Bo ¦ we should vote Bo
vote Bo tomorrow ¦ who do we vote for ¦ vote count ¦ Vote count: Bo 2, Cy 1 ¦ vote now ¦ vote ¦ vote me
vote wisely everyone ¦ he said "vote Bo" ¦ "vote Bo" ¦ > vote Bo ¦ ~~vote Bo~~ ¦ type !vote Bo to vote
Bo ¦ [quote=Cy]VOTE: Bo[/quote] why? ¦ Cy's vote: Bo ¦ your vote on Bo is odd ¦ why unvote
please don't unvote ¦ Cy should unvote ¦ vote Bo's friend ¦ I'm not voting Bo ¦ never vote Bo
Cy will vote Bo ¦ no lynch is bad for us ¦ I pick Bo ¦ skip ¦ devote Bo ¦ I vote Bo if he stays quiet
my vote on Bo was a joke ¦ https://example.org/vote Bo ¦ vote for the quiet one ¦ they vote Bo
hang on Bo ¦ vote, Bo ¦ vote Bo, they said ¦ Cy said vote Bo ¦ I vote Bo is town ¦ last vote: Bo
"""
UNSURE = r"""
let's vote Bo ¦ I'll vote Bo ¦ everyone vote Bo ¦ Cy, vote Bo ¦ vote Bo or Cy ¦ vote Sam ¦ !vote Zed
vote Zorblax ¦ !vote ¦ Bo lied, I vote him ¦ vote Bo, unless he claims ¦ !vote Bo?
I think I'll vote for Bo ¦ Cy: vote Bo
Vote Bo. Just kidding ¦ Cy said, vote Bo ¦ vote Bo, Cy ¦ Bo lied so vote Bo
Vote Bo. Not! ¦ vote Bo. Actually no ¦ vote Bo, I mean Cy ¦ I vote Bo. No wait, Cy ¦ voting Bo, bad idea
lynch Bo, we lose ¦ I can't, in good conscience, vote Bo ¦ I'm not going to **vote Bo** ¦ Vote: Bo 2, Cy 1
Voting Bo for no reason is scummy ¦ voting Bo over Cy looks bad ¦ Cy vote: Bo
"""


@pytest.mark.parametrize(
    ("lines", "reading"), [(VOTES, (VOTE, "Bo")), (TALK, None), (UNSURE, "?")], ids="vtu"
)
def test_votes_count_talk_does_not_and_the_rest_is_asked_about(lines, reading):
    assert {line: read(line) for line in rows(lines) if read(line) != reading} == {}


def test_a_vote_is_taken_back_or_cast_for_nobody():
    for line in rows(
        "unvote ¦ UNVOTE: Bo ¦ !unvote ¦ **Unvote** ¦ [unvote][/unvote] ¦ ##unvote ¦ ok I unvote for now"
        " ¦ move my vote off Bo ¦ my vote is off Bo ¦ remove my vote from Bo"
    ):
        assert (read(line), read_order(line, writer()).withdraws) == ((VOTE,), True), line
    for line in rows(
        "vote nobody ¦ VOTE: No Lynch ¦ vtnl ¦ I abstain ¦ vote skip ¦ I vote for no one ¦ !skip"
    ):
        assert read(line) == (VOTE,), line
    assert not read_order("vote nobody", writer()).withdraws


def test_names_are_found_as_people_type_them():
    typed = {
        "vote sam t": "Sam Taylor",
        "vote hill because": "Sam Hill",
        "vote dark": "xX_Dark_Xx",
        "vote jose": "José",
        "vote Dr. Who?": "Dr. Who?",
        "vote 🦊": "🦊",
        "vote xX_Dark_Xx now": "xX_Dark_Xx",
        "vote taylr": "Sam Taylor",
    }
    assert {line: read(line) for line in typed} == {line: (VOTE, name) for line, name in typed.items()}
    assert read_order("vote sam", writer()).targets == (("Sam Hill", "Sam Taylor"),)
    assert read("vote sam", writer(out=["Sam Hill"])) == (VOTE, "Sam Taylor")
    assert read("vote Bo", writer(players=("Ana", "Bo", "Bonnie"), out=["Bo"])) == (VOTE, "Bo")


@pytest.mark.parametrize(
    "name", ["Skip", "Out", "Vote Bo", "For", "*_*", "-Bo-", 'The "Real" Bo', "Nobody (player)"]
)
def test_a_name_that_looks_like_part_of_an_order_can_be_voted_for(name):
    assert read(f"vote {name}", writer(players=("Ana", "Bo", name))) == (VOTE, name)


def test_abilities_go_by_their_verbs_their_purpose_and_their_label():
    assert read("!check Bo", writer("investigate")) == ("investigate", "Bo")
    assert read("check Bo", writer("track")) == ("track", "Bo")
    assert read("save Bo", writer("investigate", "protect")) == ("protect", "Bo")
    assert read("kill Di", writer("strong_kill", "kill")) == ("kill", "Di")
    assert read("strong kill Di", writer("kill", "strong_kill")) == ("strong_kill", "Di")
    assert (
        read("swap Bo and Cy", writer("swap")) == read("!swap bo cy", writer("swap")) == ("swap", "Bo", "Cy")
    )
    assert read("swap Bo", writer("swap")) == "?"
    assert read("no kill", writer("kill")) == read("kill nobody", writer("kill")) == ("kill",)
    assert read("!check Bo", writer()) == (None, "Bo")
    new = writer()._replace(actions=[Action("hex", Purpose.GOAL, ("Bo",))], labels={"hex": "Cast a spell"})
    assert read("hex Bo", new) == read("cast a spell on Bo", new) == ("hex", "Bo")


def test_talk_among_the_mafia_is_no_order():
    mafioso = writer("kill", shared=True)
    for line in rows(
        "should we kill Di? ¦ kill Di? ¦ don't kill Di ¦ Di ¦ if we kill Di they know ¦ vote Di tomorrow"
    ):
        assert read(line, mafioso) is None, line
    assert read("let's kill Di", mafioso) == read("!vote Di", mafioso) == "?"
    assert read("kill Di tonight", mafioso) == read("!nk Di", mafioso) == ("kill", "Di")


def test_with_nobody_to_talk_to_a_name_alone_is_an_answer():
    detective = writer("investigate")
    assert [read_answer(line, detective).chosen for line in ("bo", "check Bo", "nobody", "skip")] == [
        ("Bo",), ("Bo",), (), ()
    ]  # fmt: skip
    assert read_answer("Bo is scary", detective) is read_answer("dont check Bo", detective) is None


def test_an_order_knows_whether_the_line_says_anything_else():
    wholes = {"!vote Bo": True, "unvote, vote Bo": True, "ok vote Bo pls": True, "He lied. Vote Bo": False}
    wholes |= {"vote Bo, he lied": False, "**Vote: Bo**": True, "/mafia vote Bo": True}
    assert {line: read_order(line, writer()).whole for line in wholes} == wholes


@pytest.mark.parametrize(
    ("language", "votes", "talk", "unvote", "kill"),
    [
        (
            "es",
            "voto a Bo ¦ Yo voto por Bo ¦ mi voto es para Bo ¦ linchar a Bo ¦ !votar Bo ¦ sí, voto a Bo",
            "no voto a Bo ¦ ¿voto a Bo? ¦ si votas a Bo perdemos"
            " ¦ Cy votó a Bo ¦ votó a Bo ¦ Voté a Bo ¦ voto a Bo mañana ¦ si miente, voto a Bo",
            "retiro mi voto",
            "mato a Di",
        ),
        (
            "pt-BR",
            "voto no Bo ¦ eu voto em Bo ¦ meu voto é no Bo ¦ votar Bo ¦ voto na Bo porque mentiu",
            "não voto no Bo ¦ voto no Bo? ¦ se ele mentir, voto no Bo ¦ Cy vota no Bo",
            "tiro meu voto",
            "matar o Di",
        ),
        (
            "de",
            "ich stimme für Bo ¦ Ich wähle Bo ¦ Stimme: Bo ¦ Bo lynchen ¦ dann stimme ich gegen Bo",
            "ich stimme Bo zu ¦ ich wähle Bo nicht ¦ sollen wir Bo wählen? ¦ nicht Bo wählen",
            "Stimme zurück",
            "Di töten",
        ),
        (
            "ru",
            "голосую за Bo ¦ Я голосую против Bo ¦ мой голос за Бо ¦ !голос Bo",
            "не голосую за Bo ¦ голосуем за Bo? ¦ если так, голосую за Bo",
            "снимаю голос",
            "убить Di",
        ),
    ],
)
def test_a_table_knows_its_own_language_and_english(language, votes, talk, unvote, kill):
    voter = writer(language=language)
    assert [line for line in (*rows(votes), *rows(VOTES)) if read(line, voter) != (VOTE, "Bo")] == []
    assert [line for line in (*rows(talk), *rows(TALK)) if read(line, voter)] == []
    assert (read(unvote, voter), read(kill, writer("kill", language=language))) == ((VOTE,), ("kill", "Di"))
    assert read(rows(votes)[0]) is None


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("es", "voto a Bo, si miente ¦ votar a Bo, mala idea ¦ voto a Bo, digo a Cy"),
        ("pt-BR", "votar no Bo por isso é burrice ¦ voto no Bo, quer dizer no Cy"),
        (
            "de",
            "ich stimme Bo da zu ¦ ich wähle Bo, niemals ¦ Bo wählen, schlechte Idee ¦ ich werde Bo wählen",
        ),
        ("ru", "казнить Bo, нельзя ¦ голосую за Bo, точнее за Cy"),
    ],
)
def test_a_vote_that_may_not_be_meant_is_asked_about_in_every_language(language, lines):
    assert [line for line in rows(lines) if read(line, writer(language=language)) != "?"] == []


def test_russian_names_are_inflected():
    voter = writer(language="ru", players=RUSSIAN)
    typed = "за Ивана ¦ против Анны ¦ за Аню ¦ за Сергея ¦ за Павла ¦ за Марию ¦ за Бориса"
    assert [read(f"голосую {it}", voter) for it in rows(typed)] == [(VOTE, name) for name in RUSSIAN[1:8]]
    assert read("голосую за Александра", voter) == "?"


def test_every_list_of_verbs_is_for_something_that_exists():
    meanings = {*ABILITIES, *Purpose, "any"}
    for file in FOLDER.glob("*.toml"):
        assert set(tomllib.loads(file.read_text("utf-8"))["verbs"]) <= meanings, file.name


PIECES = [
    *TABLE,
    *rows("vote ¦ unvote ¦ kill ¦ swap ¦ ** ¦ [vote] ¦ and ¦ or ¦ nobody"),
    *'!:,.">İßé\u200b\n',
]


@settings(max_examples=100)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8), st.sampled_from(["", " "]))
def test_any_text_gives_an_order_that_can_be_acted_on_or_none(pieces, gap):
    for who in (writer(), writer("kill", "swap", language="de")):
        for order in filter(None, (reader(gap.join(pieces), who) for reader in (read_order, read_answer))):
            assert {player for players in order.targets for player in players} <= set(TABLE)
            assert not order.sure or all(len(players) == 1 for players in order.targets)
