"""The speech-act tagger, and the list of everyday words that keeps typos from passing for names."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from games.catalog import GAMES

from ...files import write_json
from ...speech import acts, grammar, names, tagger, templates, wording
from ..corpora import avalon, diplomacy, voting_posts
from ..corpora.mafiascum import ForumGame
from ..jobs import Job, Report

# Avalon's labels are coarser than the acts. Its other four mostly go with no accusation.
AVALON_ACTS = {
    "questioning": (acts.ACCUSE, acts.REMARK, acts.ASK),
    "critique/opposition": (acts.ACCUSE, acts.REMARK, acts.VOTE),
    "appeal/defense": (acts.DEFEND_SELF, acts.DEFEND),
    "agreement": (acts.AGREE,),
}
AVALON_WEIGHT = 0.5
BACKGROUND_SENTENCES = 4000
BACKGROUND_WORDS = 10
BACKGROUND_WEIGHT = 0.3
CONFIDENT = 0.85
# A vote shows whom a post is against, but not that each remark on them is an accusation, nor that one on
# another player is none. So a remark is learnt from only where its words do not contradict the vote.
HOSTILE_WORDS = frozenset(
    {"mafia", "sus", "suspicion", "suspicions", "scumread", "guilty", "lying", "liar", "lie", "lied", "fake"}
    | {"lynch", "wagon", "case", "bad", "doubt", "distrust", "weird", "odd", "opportunistic"}
)
SLIGHT, LIKELY = 0.1, 0.7  # probabilities, from the model of the written examples
AGAINST_WEIGHT, NOT_AGAINST_WEIGHT = 0.3, 0.15
LONGEST_REMARK, LONGEST_UNNAMED = 200, 120  # characters
UNNAMED_A_GAME = 60  # posts with no name and no vote, of which there are far more than of any other kind
DRAWS_A_PATTERN = 70
NOISE_RATE = 0.2
INVERSE_PENALTY = 3.0
SMALLEST_WEIGHT = 0.2
_MARKS = {"t": wording.TARGET, "o": wording.ANOTHER, "me": wording.SPEAKER}
_SWAP = str.maketrans({wording.TARGET: wording.ANOTHER, wording.ANOTHER: wording.TARGET})
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]?")
_FEATURE_WORD = re.compile(r"(?<![<\w])[^\W_]+")  # "<t>" is no word
_COUNTRY = re.compile("|".join(diplomacy.COUNTRIES), re.IGNORECASE)
_SEAT = re.compile(r"player-\d")

Model = dict[str, tuple[int, ...]]


class LabelledSentence(NamedTuple):
    masked: str
    act: str
    weight: float = 1.0


def run(job: Job) -> Report:
    rng = Random(job.seed)
    examples = starting_examples(job.corpora, rng)
    first = fit(examples)
    forum, _ = voting_posts.split(job.corpora, job.cache)
    examples += forum_examples(forum, first, rng)
    messages = [message for game in avalon.load(job.corpora) for message in game]
    examples += avalon_examples(messages, first)
    model = fit(examples, ordinary_words(job.corpora, forum))
    words = _everyday_words(job.corpora, _written(Random(job.seed)))
    write_json(job.weights / tagger.TAGGER_FILE, model)
    write_json(job.weights / names.EVERYDAY_FILE, words)
    return Report({"examples": len(examples), "features": len(model), "everyday_words": len(words)})


def starting_examples(corpora: Path, rng: Random) -> list[LabelledSentence]:
    """Written examples and off-topic chat. A model of these settles what real labels leave open."""
    written = _written(rng)
    return [*written, *_background(corpora, fit(written), rng)]


def _written(rng: Random) -> list[LabelledSentence]:
    data = tomllib.loads(Path(tagger.__file__).with_name("examples.toml").read_text(encoding="utf-8"))
    examples: list[LabelledSentence] = []
    for act, patterns in data["acts"].items():
        for pattern in patterns:
            sentences = templates.expand(templates.inline(pattern, data["shared"]))
            for sentence in rng.choices(sentences, k=DRAWS_A_PATTERN):
                examples += _both_ways(_noisy(sentence, data["noise"], rng), act)
    structured = {
        (frame, topic.act) for game in GAMES for topic in grammar.menu(game) for frame in topic.frames
    }
    return [
        *examples,
        *(LabelledSentence(frame.format(**_MARKS), act, 2) for frame, act in sorted(structured)),
    ]


def _background(corpora: Path, first: Model, rng: Random) -> Iterator[LabelledSentence]:
    """People's chat about something else, without which every strange line would get some act.

    Countries stand for players. A sentence to which `first` gives an act with confidence is left out.
    """
    sentences = (found.strip() for text in _diplomacy(corpora) for found in _SENTENCE.findall(text))
    short = sorted({sentence for sentence in sentences if 0 < len(sentence.split()) <= BACKGROUND_WORDS})
    for sentence in rng.sample(short, min(BACKGROUND_SENTENCES, len(short))):
        masked = _COUNTRY.sub(wording.ANOTHER, _COUNTRY.sub(wording.TARGET, sentence, count=1))
        act = acts.ASK if sentence.endswith("?") else acts.OTHER
        if all(p < CONFIDENT for its, p in tagger.chances(masked, first).items() if its != act):
            yield LabelledSentence(masked, act, BACKGROUND_WEIGHT)


def _diplomacy(corpora: Path) -> list[str]:
    return [message.text for game in diplomacy.load(corpora, "train") for message in game]


def _noisy(sentence: str, noise: dict[str, list[str]], rng: Random) -> str:
    if rng.random() < NOISE_RATE:
        sentence = f"{rng.choice(noise['before'])} {sentence}"
    if rng.random() < NOISE_RATE and not sentence.endswith("?"):
        sentence = f"{sentence} {rng.choice(noise['after'])}"
    return sentence


def _both_ways(sentence: str, act: str) -> Iterator[LabelledSentence]:
    """A line that names two players does nothing to the one who is not its target."""
    masked = sentence.format(**_MARKS)
    yield LabelledSentence(masked, act)
    if wording.TARGET in masked and wording.ANOTHER in masked:
        yield LabelledSentence(masked.translate(_SWAP), acts.OTHER, 0.5)


def forum_examples(games: Sequence[ForumGame], first: Model, rng: Random) -> Iterator[LabelledSentence]:
    """Real posts, labelled by their writers' votes."""
    for game in games:
        remarks = [
            remark
            for remark in voting_posts.remarks(game)
            if len(remark.masked) <= (LONGEST_REMARK if remark.names_them else LONGEST_UNNAMED)
        ]
        plain = [remark for remark in remarks if not (remark.names_them or remark.against)]
        telling = [remark for remark in remarks if remark.names_them or remark.against]
        for remark in (*telling, *rng.sample(plain, min(UNNAMED_A_GAME, len(plain)))):
            masked = remark.masked
            yield from _against(masked, first) if remark.against else _not_against(masked, first)


def _against(masked: str, first: Model) -> Iterator[LabelledSentence]:
    chances = tagger.chances(masked, first)
    may_accuse = wording.TARGET in masked and sum(chances[act] for act in acts.HOSTILE) > SLIGHT
    sounds_hostile = may_accuse or not HOSTILE_WORDS.isdisjoint(wording.tokens(masked))
    if sounds_hostile and not masked.rstrip().endswith("?") and chances[acts.DEFEND] < CONFIDENT:
        yield LabelledSentence(masked, acts.VOTE if chances[acts.VOTE] > 0.5 else acts.ACCUSE, AGAINST_WEIGHT)


def _not_against(masked: str, first: Model) -> Iterator[LabelledSentence]:
    chances = tagger.chances(masked, first)
    if sum(chances[act] for act in acts.HOSTILE) >= 0.5:
        return
    act = max(chances, key=chances.__getitem__)
    is_clear = chances[act] > LIKELY
    if HOSTILE_WORDS.isdisjoint(wording.tokens(masked)):
        plain_act = acts.ASK if masked.rstrip().endswith("?") else acts.OTHER
        yield LabelledSentence(masked, act if is_clear else plain_act, NOT_AGAINST_WEIGHT)
    elif is_clear and act in (acts.DEFEND, acts.DEFEND_SELF, acts.ASK):
        yield LabelledSentence(masked, act, NOT_AGAINST_WEIGHT)


def avalon_readings(message: avalon.Message) -> list[str]:
    """The message masked once for each player that it names, as the tagger would."""
    others = dict.fromkeys(seat for seat in _SEAT.findall(message.text) if seat != message.player)

    def masked(target: str) -> str:
        marks = {target: wording.TARGET, message.player: wording.SPEAKER}
        return _SEAT.sub(lambda seat: marks.get(seat[0], wording.ANOTHER), message.text)

    return [wording.excerpt(masked(target)) for target in others or [""]]


def avalon_examples(messages: Iterable[avalon.Message], first: Model) -> Iterator[LabelledSentence]:
    """Of the acts and targets that people's label allows, each message gets those likeliest to `first`."""
    for message in messages:
        if allowed := AVALON_ACTS.get(message.persuasion):
            _, masked, act = max(
                (tagger.chances(masked, first)[act], masked, act)
                for masked in avalon_readings(message)
                for act in allowed
            )
            yield LabelledSentence(masked, act, AVALON_WEIGHT)
        else:
            for masked in avalon_readings(message):
                yield from _not_against(masked, first)


def ordinary_words(corpora: Path, forum: Sequence[ForumGame]) -> frozenset[str]:
    """The only words that the tagger may learn, so that nobody's name or handle gets into its weights."""
    everyday = _everyday_words(corpora, _written(Random(0)))
    return voting_posts.common_words(forum).union(*map(wording.tokens, everyday))


def fit(examples: Sequence[LabelledSentence], words: frozenset[str] | None = None) -> Model:
    """With `words`, a feature that holds any other word is left out."""
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    def features(masked: str) -> list[str]:
        found = wording.features(masked)
        if words is None or words.issuperset(_FEATURE_WORD.findall(" ".join(wording.tokens(masked)))):
            return found
        return [feature for feature in found if words.issuperset(_FEATURE_WORD.findall(feature))]

    counter = CountVectorizer(analyzer=features, min_df=2)
    rows = counter.fit_transform([example.masked for example in examples])
    # The empty feature, which every line has, is the intercept.
    fitted = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=300).fit(
        rows, [acts.ACTS.index(example.act) for example in examples], [example.weight for example in examples]
    )
    return {
        feature: tuple(np.rint(weights * tagger.WEIGHT_UNIT).astype(int).tolist())
        for feature, weights in zip(counter.get_feature_names_out(), fitted.coef_.T, strict=True)
        if abs(weights).max() >= SMALLEST_WEIGHT or not feature
    }


def _everyday_words(corpora: Path, written: Iterable[LabelledSentence]) -> list[str]:
    """Our own words, and those that Diplomacy players wrote in lower case more than once."""
    letters = re.compile(r"\b[A-Za-z]{1,12}\b")
    counts = Counter(word for text in _diplomacy(corpora) for word in letters.findall(text))
    common = {word for word, count in counts.items() if word.islower() and count > 1}
    return sorted(common | {word.lower() for example in written for word in letters.findall(example.masked)})
