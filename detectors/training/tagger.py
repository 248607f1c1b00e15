"""The speech-act tagger, and the list of everyday words that keeps typos from passing for names."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from ..corpora import avalon, diplomacy
from ..jobs import Job, Report
from ..speech import acts, names, tagger, templates, wording

# Avalon's labels are coarser than the acts. Its other four say nothing about them.
AVALON_ACTS = {
    "questioning": (acts.ACCUSE, acts.REMARK, acts.ASK),
    "critique/opposition": (acts.ACCUSE, acts.REMARK, acts.VOTE),
    "appeal/defense": (acts.DEFEND_SELF, acts.DEFEND),
    "agreement": (acts.AGREE,),
}
AVALON_WEIGHT = 0.5
DRAWS_A_PATTERN = 70
NOISE_RATE = 0.2
INVERSE_PENALTY = 3.0
SMALLEST_WEIGHT = 0.08
_MARKS = {"t": wording.TARGET, "o": wording.ANOTHER, "me": wording.SPEAKER}
_SWAP = str.maketrans({wording.TARGET: wording.ANOTHER, wording.ANOTHER: wording.TARGET})
_SEAT = re.compile(r"player-\d")

Model = dict[str, tuple[int, ...]]


class Example(NamedTuple):
    masked: str
    act: str
    weight: float = 1.0


def run(job: Job) -> Report:
    written = written_examples(Random(job.seed))
    messages = [message for game in avalon.load(job.corpora) for message in game]
    model = fit([*written, *avalon_examples(messages, fit(written))])
    words = _everyday_words(job.corpora, written)
    (job.weights / tagger.TAGGER_FILE).write_bytes(msgspec.json.encode(model))
    (job.weights / names.EVERYDAY_FILE).write_bytes(msgspec.json.encode(words))
    return Report({"written_examples": len(written), "features": len(model), "everyday_words": len(words)})


def written_examples(rng: Random) -> list[Example]:
    data = tomllib.loads(Path(tagger.__file__).with_name("examples.toml").read_text(encoding="utf-8"))
    examples: list[Example] = []
    for act, patterns in data["acts"].items():
        for pattern in patterns:
            sentences = templates.expand(templates.inline(pattern, data["shared"]))
            for sentence in rng.choices(sentences, k=DRAWS_A_PATTERN):
                examples += _both_ways(_noisy(sentence, data["noise"], rng), act)
    return examples


def _noisy(sentence: str, noise: dict[str, list[str]], rng: Random) -> str:
    if rng.random() < NOISE_RATE:
        sentence = f"{rng.choice(noise['before'])} {sentence}"
    if rng.random() < NOISE_RATE and not sentence.endswith("?"):
        sentence = f"{sentence} {rng.choice(noise['after'])}"
    return sentence


def _both_ways(sentence: str, act: str) -> Iterator[Example]:
    """A line that names two players does nothing to the one who is not its target."""
    masked = sentence.format(**_MARKS)
    yield Example(masked, act)
    if wording.TARGET in masked and wording.ANOTHER in masked:
        yield Example(masked.translate(_SWAP), acts.OTHER, 0.5)


def avalon_readings(message: avalon.Message) -> list[str]:
    """The message masked once for each player that it names, as the tagger would."""
    others = dict.fromkeys(seat for seat in _SEAT.findall(message.text) if seat != message.player)

    def masked(target: str) -> str:
        marks = {target: wording.TARGET, message.player: wording.SPEAKER}
        return _SEAT.sub(lambda seat: marks.get(seat[0], wording.ANOTHER), message.text)

    return [masked(target) for target in others or [""]]


def avalon_examples(messages: Iterable[avalon.Message], first: Model) -> Iterator[Example]:
    """Of the acts and targets that people's label allows, each message gets those likeliest to `first`."""
    for message in messages:
        if allowed := AVALON_ACTS.get(message.persuasion):
            _, masked, act = max(
                (tagger.chances(masked, first)[act], masked, act)
                for masked in avalon_readings(message)
                for act in allowed
            )
            yield Example(masked, act, AVALON_WEIGHT)


def fit(examples: Sequence[Example]) -> Model:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    counter = CountVectorizer(analyzer=wording.features, min_df=2)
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


def _everyday_words(corpora: Path, written: Iterable[Example]) -> list[str]:
    """Our own words, and those that Diplomacy players wrote in lower case more than once."""
    letters = re.compile(r"\b[A-Za-z]{1,12}\b")
    texts = (message.text for game in diplomacy.load(corpora, "train") for message in game)
    counts = Counter(word for text in texts for word in letters.findall(text))
    common = {word for word, count in counts.items() if word.islower() and count > 1}
    return sorted(common | {word.lower() for example in written for word in letters.findall(example.masked)})
