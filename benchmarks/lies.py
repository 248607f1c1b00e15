"""Times one training of PU-Lie as published, beside a plain torch loop. Both start from embeddings."""

import json
import time
from argparse import ArgumentParser

import numpy as np
import torch
from torch import nn
from torch.nn.functional import softplus

from detectors.evidence.lies import network
from detectors.language.encoder import Vectors
from detectors.research.lies import board, fitting
from detectors.research.lies.fitting import Labels, Training

MESSAGES = 14_548  # in Diplomacy's training and validation games; their values do not change the time
BERT_WIDTH = 768


def plain_torch(vectors: Vectors, measured: Vectors, lies: Labels, training: Training, seed: int) -> None:
    torch.manual_seed(seed)
    texts, numbers, labels = map(torch.from_numpy, (vectors, measured, lies))
    inner = nn.Sequential(nn.Linear(numbers.shape[1], network.UNITS), nn.ReLU(), nn.Dropout(training.dropout))
    head = nn.Linear(network.UNITS + BERT_WIDTH, 1)
    optimiser = torch.optim.AdamW([*inner.parameters(), *head.parameters()], training.rate)
    for _ in range(training.epochs):
        for at in torch.split(torch.randperm(len(lies)), training.batch):
            logits = head(torch.cat([inner(numbers[at]), texts[at]], 1))[:, 0]
            on_lies = labels[at] * (training.prior or 0) / labels[at].sum().clamp(min=1)
            on_truths = softplus(logits).mean() - on_lies @ softplus(logits)
            optimiser.zero_grad()
            torch.autograd.backward(-on_truths if on_truths < 0 else on_lies @ softplus(-logits) + on_truths)
            optimiser.step()


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    torch.set_num_threads(1)
    random = np.random.default_rng(0)
    vectors = random.standard_normal((MESSAGES, BERT_WIDTH), np.float32)
    measured = random.standard_normal((MESSAGES, len(board.PUBLISHED)), np.float32)
    lies = random.random(MESSAGES) < 0.045
    seconds = {}
    for name, fit in (("tipoff", fitting.fit), ("torch", plain_torch)):
        fit(vectors[:32], measured[:32], lies[:32], Training(), 0)  # first calls import and allocate
        start = time.process_time()
        fit(vectors, measured, lies, Training(), 0)
        seconds[name] = time.process_time() - start
    figures = {f"{name}_cpu_s": round(its, 2) for name, its in seconds.items()}
    print(json.dumps(figures | {"speed_up": round(seconds["torch"] / seconds["tipoff"], 1)}))


if __name__ == "__main__":
    main()
