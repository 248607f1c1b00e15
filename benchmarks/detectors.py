"""What a game costs each detector, beside the Mafia paper's procedure: `python -m benchmarks.detectors`.

CPU time on one thread, models already loaded, on the Ibraheem game of median length and the start of a
forum game. Needs the corpora.
"""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, TypeVar

import numpy as np
import torch
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from detectors import catalog
from detectors.evidence.role_classifiers import store
from detectors.evidence.role_classifiers.dialog import dialog
from detectors.evidence.role_classifiers.generative import Generative
from detectors.interface import DetectorError, LineScores, Unread
from detectors.language import dense, hub, runtimes
from detectors.language.batching import padded_arrays
from detectors.language.encoder import MAX_TOKENS, SMALL, SMALL_FOR_ONNX, encoder, of_length_one
from detectors.research.corpora import mafia, mafiascum
from detectors.research.role_classifiers.presets import MODELS, PRESETS
from games.engine.events import Say
from games.engine.transcript import Transcript
from games.engine.views import public_view
from tipoff.config import load_config

DEFAULT_AT_LEAST = 100
GENERATIVE_AT_LEAST = 8
SCORES_WITHIN = 1e-3
TABLES = 8  # games at once
POSTS = 60  # of the forum game
T = TypeVar("T")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = "1"
    torch.set_num_threads(1)
    try:
        with threadpool_limits(1):
            found = measure()
    except DetectorError as error:
        sys.exit(str(error))
    print(json.dumps(found) if args.json else describe(found))
    generative = found["generative"]
    return (
        found["times_less_than_bert"][catalog.DEFAULT] < DEFAULT_AT_LEAST
        or generative["line_by_line_speedup"] < GENERATIVE_AT_LEAST
        or generative["largest_difference"] > SCORES_WITHIN
    )


def measure() -> dict[str, Any]:
    config = load_config()
    records = [record for record in mafia.load(config.corpora) if record.source == "ibraheem"]
    views = sorted(map(public_view, records), key=lambda view: len(view.lines))
    warm_up, (game, *others) = views[0], views[len(views) // 2 :]

    forum = mafiascum.load(config.corpora, config.home / "cache", most=1)[0].record
    forum = replace(forum, events=forum.events[: forum.events.index(forum.lines[POSTS])])
    forum = public_view(forum)

    seconds, rates = {}, {}
    # The default goes first, so that it finds nothing of this game in the caches that detectors share.
    for name in dict.fromkeys((catalog.DEFAULT, "spelling", "pu-lie", "csn", *MODELS)):
        live(name, [warm_up])
        encoder().forget()
        on_forum, _ = timed(live, name, [forum])
        seconds[name], [scores] = timed(live, name, [game])
        rates[name] = {"short": len(game.lines) / seconds[name], "long": POSTS / on_forum}
    bert, _ = timed(as_published("utterance"), game)
    gpt2, _ = timed(as_published("generative"), game)

    model = store.load(catalog.WEIGHTS, "generative")
    assert isinstance(model, Generative)
    examples = model.examples(dialog(game))
    plain, plain_scores = timed(model.plain_scores, examples)
    at_once, _ = timed(catalog.reader("generative").read, [Unread(game)])
    apart, _ = timed(lambda: [live("generative", [view]) for view in others[:TABLES]])
    together, _ = timed(live, "generative", others[:TABLES])
    live_scores = [line["generative"] for line in scores if line]
    return {
        "lines": len(game.lines),
        "seconds": {"paper's BERT": bert, "paper's GPT-2": gpt2, **seconds},
        "posts_a_second": rates,
        "characters_a_post": {
            kind: fmean(len(line.text) for line in view.lines)
            for kind, view in (("short", game), ("long", forum))
        },
        "times_less_than_bert": {name: bert / own for name, own in seconds.items()},
        "generative": {
            "plain_seconds": plain,
            "line_by_line_speedup": plain / seconds["generative"],
            "at_once_speedup": plain / at_once,
            "batching_speedup": apart / together,
            "largest_difference": float(np.abs(np.subtract(plain_scores, live_scores)).max()),
        },
        "encoder": {
            "short": encoder_runtimes([line.text for view in others[:2] for line in view.lines]),
            "long": encoder_runtimes([line.text for line in forum.lines]),
        },
    }


def timed(function: Callable[..., T], *arguments: object) -> tuple[float, T]:
    start = time.process_time()
    result = function(*arguments)
    return time.process_time() - start, result


def live(name: str, views: Sequence[Transcript]) -> list[list[LineScores]]:
    """As in the bot: a line is read as it arrives, with those of other games, and a ranking follows."""
    detector = catalog.load(name)
    ends = [[at + 1 for at, event in enumerate(view.events) if isinstance(event, Say)] for view in views]
    scores: list[list[LineScores]] = [[] for _ in views]
    for turn in range(max(map(len, ends))):
        going = [at for at in range(len(views)) if turn < len(ends[at])]
        batch = [Unread(replace(views[at], events=views[at].events[: ends[at][turn]]), turn) for at in going]
        read = catalog.reader(name).read(batch) if detector.reads_lines else [[] for _ in batch]
        for at, unread, new in zip(going, batch, read, strict=True):
            scores[at] += new
            detector.rank(unread.view, scores[at])
    return scores


def as_published(name: str) -> Callable[[Transcript], object]:
    """Each line with its whole history, once a role. Fine-tuning would not change the time."""
    model = store.untrained(name, PRESETS["paper"][name])
    return lambda view: [model.scores([example]) for example in model.examples(dialog(view))]


def encoder_runtimes(texts: Sequence[str]) -> dict[str, dict[str, float]]:
    """The shared encoder on one line at a time, and how near each runtime's vectors are to torch's."""
    tokenizer = hub.tokenizer(SMALL)
    tokenizer.enable_truncation(MAX_TOKENS)
    inputs = [padded_arrays([tokenizer.encode(text).ids]) for text in texts]

    def embed(run: runtimes.Runtime) -> Any:
        return of_length_one(np.array([run(*one)[0].mean(0) for one in inputs]))

    runs = {
        "torch": timed(embed, runtimes.in_torch(SMALL)),
        "torch, oneDNN": timed(embed, runtimes.in_torch(SMALL, dense.speed_up)),
        "ONNX": timed(embed, runtimes.in_onnx(SMALL_FOR_ONNX)),
        "ONNX int8": timed(embed, runtimes.in_onnx(SMALL_FOR_ONNX, "onnx/model_quantized.onnx")),
    }
    baseline, exact = runs["torch"]
    return {
        name: {"speedup": baseline / seconds, "least_cosine": float((vectors * exact).sum(1).min())}
        for name, (seconds, vectors) in runs.items()
    }


def describe(found: dict[str, Any]) -> str:
    generative = found["generative"]
    rows = [f"A game of {found['lines']} lines, ranked after each:"]
    for name, seconds in found["seconds"].items():
        ratio = found["times_less_than_bert"].get(name)
        rows.append(f"  {name:14}{seconds:8.3f} s" + (f"{ratio:7.0f}x less than BERT" if ratio else ""))
    sizes = found["characters_a_post"]
    rows += [
        f"Posts a second, one at a time, of {sizes['short']:.0f} and of {sizes['long']:.0f} characters:",
        *(f"  {name:14}{it['short']:8.0f}{it['long']:8.0f}" for name, it in found["posts_a_second"].items()),
        f"Generative against the plain loop on the same weights ({generative['plain_seconds']:.1f} s):",
        f"  line by line {generative['line_by_line_speedup']:.1f}x,"
        f" all at once {generative['at_once_speedup']:.1f}x,"
        f" scores within {generative['largest_difference']:.0e}",
        f"  {TABLES} games batched against one by one: {generative['batching_speedup']:.1f}x",
        "The shared encoder, a line at a time:",
        *(
            f"  {kind:6}{name:14}{run['speedup']:5.1f}x, least cosine with torch {run['least_cosine']:.4f}"
            for kind, runs in found["encoder"].items()
            for name, run in runs.items()
        ),
    ]
    return "\n".join(rows)


if __name__ == "__main__":
    sys.exit(main())
