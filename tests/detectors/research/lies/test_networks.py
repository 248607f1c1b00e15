"""Both networks are written out for speed, so each is held to torch's own version of its paper."""

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import f1_score
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from detectors.evidence.answers.network import Batch, Csn
from detectors.language.encoder import of_length_one
from detectors.research.lies import fitting, metrics, study


def noise(seed, *shape):
    return np.random.default_rng(seed).normal(size=shape).astype(np.float32)


@pytest.mark.parametrize(("spec", "width"), [(study.PUBLISHED, 768), (study.IMPROVED, 384)])
def test_pu_lie_has_the_papers_number_of_parameters(spec, width):
    inputs = noise(0, 4, width), noise(1, 4, len(spec.features))
    assert fitting.fit(*inputs, np.arange(4) == 0, spec.training, 0).parameters.size == 1345


@pytest.mark.parametrize(
    ("loss", "prior", "steps_back"), [("cross-entropy", 0.05, 0), ("pu", 0.05, 0), ("pu", 0.9, 1)]
)
def test_pu_lie_trains_as_torch_would(loss, prior, steps_back):
    vectors, features, lies = noise(0, 24, 6), noise(1, 24, 3), np.arange(24) < 5

    def fitted(epochs):
        training = fitting.Training(loss, prior, rate=0.02, epochs=epochs, dropout=0, decay=0.1)
        return fitting.fit(vectors, features, lies, training, seed=0).parameters

    flat = torch.tensor(fitted(0), requires_grad=True)
    optimiser = torch.optim.AdamW([flat], lr=0.02, weight_decay=0.1)
    standard, went_negative = torch.tensor((features - features.mean(0)) / features.std(0)), False
    for _ in range(30):
        inner, inner_bias, head, bias = flat.split([3 * 32, 32, 32 + 6, 1])
        units = (standard @ inner.view(3, 32) + inner_bias).relu()
        logits = torch.cat([units, torch.tensor(vectors)], 1) @ head + bias
        risk = binary_cross_entropy_with_logits(logits, torch.tensor(lies).float())
        if loss == "pu":
            on_truths = softplus(logits).mean() - prior * softplus(logits[:5]).mean()
            risk = -on_truths if on_truths < 0 else prior * softplus(-logits[:5]).mean() + on_truths
            went_negative |= bool(on_truths < 0)
        optimiser.zero_grad()
        risk.backward()
        optimiser.step()
    assert went_negative == steps_back
    assert fitted(30) == pytest.approx(flat.detach().numpy(), abs=1e-3)


@pytest.mark.parametrize("gamma", [0.0, 0.5, 0.63, 0.9])
def test_csn_is_two_bigrus_over_the_context_that_the_selector_keeps(gamma):
    torch.manual_seed(0)
    csn = Csn(4, gamma).eval()
    vectors = of_length_one(noise(0, 24, 4)).reshape(12, 2, 4)
    dialogues = [range(7), range(7, 8), range(8, 12)]
    expected = []
    for rows in dialogues:
        questions, answers = torch.tensor(vectors[rows]).unbind(1)
        for target in range(len(rows)):
            kept = torch.cosine_similarity(answers, answers[target], dim=-1).sigmoid() >= gamma
            kept[target] = True
            masked = kept[:, None] * csn.scale
            both = csn.questions(questions * masked)[0][target], csn.answers(answers * masked)[0][target]
            expected.append(csn.classifier(torch.cat(both)))
    assert torch.allclose(csn(Batch.of(vectors, dialogues)), torch.stack(expected), atol=1e-5)
    last = csn.log_odds(vectors, dialogues, last_only=True)
    assert last == pytest.approx(csn.log_odds(vectors, dialogues)[[6, 7, 11]], abs=1e-5)


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=30))
def test_macro_f1_is_scikit_learns(cases):
    flagged, lies = np.array(cases).T
    expected = f1_score(lies, flagged, labels=[False, True], average="macro", zero_division=0)
    assert metrics.macro_f1(flagged, lies) == pytest.approx(expected)


@pytest.mark.parametrize("share", [0.05, 0.5])
def test_the_threshold_is_nearly_the_best_one(share):
    lies = np.arange(4000) < 4000 * share
    scores = noise(0, 4000) + 2 * lies
    best = max(metrics.macro_f1(scores > cut, lies) for cut in np.linspace(-2, 5, 200))
    assert metrics.macro_f1(scores > metrics.best_threshold(scores, lies), lies) > best - 0.01
