"""The shipped models in a live game."""

import shutil

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors import catalog
from detectors.evidence.role_classifiers import store
from detectors.evidence.role_classifiers.dialog import LINES_A_PHASE, dialog
from detectors.interface import DetectorError, Unread
from detectors.language import hub
from detectors.language.passages import Passage, PassageReader
from detectors.research.role_classifiers.presets import MODELS, PRESETS
from tests.detectors.made_up import scripted
from tests.detectors.wording import reasons

TALK = ("day", "Bo: Hello all", "Cy: So sad about Gus. Ok, Di?", "Di: I am a bystander", "Bo: Cy is lying")
OTHER_TALK = ("day", "Ed: who is it?", "Ana: Это не я")


def so_far(view, lines):
    return Unread(replace(view, events=view.events[: lines + 1]), lines - 1)


def test_cached_and_batched_generative_scores_equal_the_plain_loop():
    views = [scripted(*TALK), scripted(*OTHER_TALK)]
    model, reader = store.load(catalog.WEIGHTS, "generative"), catalog.reader("generative")
    live = [[], []]
    for turn in range(1, 5):  # the second game starts late, so that the batch has pasts of unequal length
        batch = [so_far(views[0], turn), *[so_far(views[1], turn - 2)] * (turn > 2)]
        for scores, [line] in zip(live, reader.read(batch), strict=False):
            scores.append(line["generative"])
    for view, scores in zip(views, live, strict=True):
        assert scores == pytest.approx(model.plain_scores(model.examples(dialog(view))), abs=1e-3)
    assert max(live[0]) - min(live[0]) > 0.1


def test_generative_scores_equal_the_plain_loop_when_the_window_moves(tiny):
    model = store.untrained(
        "generative", replace(PRESETS["small"]["generative"], backbone=tiny["generative"], max_tokens=160)
    )
    torch.manual_seed(0)
    torch.nn.init.normal_(model.head.role_bias)
    torch.nn.init.normal_(model.head.up.weight)
    lines = dialog(scripted("day", *TALK[1:] * 12, "Ed: " + "x y " * 200, *TALK[1:]))
    examples = model.examples(lines)
    assert (
        max(len(one.context) + len(one.text) for one in examples)
        <= 160
        < sum(len(one.text) for one in examples)
    )
    plain = pytest.approx(model.plain_scores(examples), abs=1e-3)
    assert model.scores(examples) == plain
    assert [model.scores(model.examples(lines[: at + 1], at))[0] for at in range(len(lines))] == plain


@pytest.fixture(scope="module")
def gpt2(tiny):
    return hub.backbone(tiny["generative"])


@settings(max_examples=15)
@given(
    st.lists(
        st.dictionaries(st.integers(0, 11), st.lists(st.integers(0, 2), min_size=1, max_size=5)), max_size=5
    ),
    st.sampled_from([0, 3000, 10**6]),
)
def test_passages_read_alike_whatever_is_batched_or_forgotten(gpt2, turns, memory_bytes):
    reader, told = PassageReader(gpt2, memory_bytes), {}
    for turn in turns:
        passages = [Passage(told.get(game, ()), tuple(new)) for game, new in turn.items()]
        for game, (before, new), states in zip(turn, passages, reader.states(passages), strict=True):
            told[game] = before + new
            whole = gpt2(torch.tensor([told[game]])).last_hidden_state[0]
            assert torch.allclose(states, whole[len(before) :], atol=1e-4)
        assert sum(held.nbytes for held in reader.memory.values()) <= memory_bytes


def test_a_growing_passage_is_read_once(gpt2):
    reader, read = PassageReader(gpt2), []
    with gpt2.register_forward_pre_hook(lambda _, inputs: read.append(inputs[0].numel())):
        for passage in (Passage((), (1, 2, 3)), Passage((1, 2, 3), (4,)), Passage((1, 2, 3, 4), (5, 6))):
            reader.states([passage])
    assert read == [3, 1, 2]


@pytest.mark.parametrize(
    ("name", "in_context"), [("standard", False), ("utterance", True), ("generative", True)]
)
def test_only_the_auxiliary_models_hear_the_others(name, in_context):
    views = [scripted("day", f"Bo: {text}", "Cy: no way") for text in ("are you mafia?", "good morning")]
    first, second = (lines[1][name] for lines in catalog.reader(name).read([Unread(view) for view in views]))
    assert (abs(first - second) > 1e-3) == in_context


@pytest.mark.parametrize("name", [*MODELS, "spelling"])
def test_reasons_quote_the_players_own_lines_and_names_do_not_matter(name):
    record = scripted(*TALK)
    ranking = catalog.rank(record, name)
    quotes = [
        (it.player, why.partition("“")[2][:-1])
        for it in ranking.suspects
        for why in reasons(it)
        if "“" in why
    ]
    assert quotes
    assert set(quotes) <= {(line.player, line.text) for line in record.lines}

    renamed = scripted(*(step.replace("Cy", "Zhang") for step in TALK), players="Ana Bo Zhang Di Ed Flo Gus")
    p = [it.p for it in catalog.rank(renamed, name).suspects]
    assert p == pytest.approx([it.p for it in ranking.suspects], abs=1e-5)


def test_hundreds_of_telling_lines_make_nobody_certain():
    view = scripted("day", *["Bo: so"] * 300, "Cy: hi")
    top = catalog.load("generative").rank(view, [{"generative": 5.0}] * 300).suspects[0]
    assert top.player == "Bo"
    assert 0.5 < top.p < 0.8


def test_a_flood_is_cut_short_and_the_next_day_counts_again():
    lines = dialog(
        scripted("day", *["Bo: spam"] * 100, "Cy: stop, Bo", "Di: ", "night", "day", "Bo: sorry Cy")
    )
    assert len(lines) == LINES_A_PHASE + 2
    assert [(it.number, it.speaker, it.text) for it in lines[-2:]] == [
        (100, "P2", "stop, P1"),
        (102, "P1", "sorry P2"),
    ]


@pytest.mark.parametrize(
    ("name", "file"), [("standard", "standard.safetensors"), ("spelling", "spelling.json")]
)
def test_missing_or_damaged_weights_say_how_to_rebuild_them(tmp_path, name, file):
    shutil.copy(catalog.WEIGHTS / "tagger.json", tmp_path)
    for _ in ("missing", "damaged"):
        with pytest.raises(DetectorError, match=f"tipoff train {name}"):
            catalog.load(name, tmp_path)
        (tmp_path / file).write_bytes((catalog.WEIGHTS / file).read_bytes()[:200])
