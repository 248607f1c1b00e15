"""What the generative model would say next as each role."""

from argparse import ArgumentParser
from itertools import count as numbers

from games.engine.text import clean_line

from ...evidence.role_classifiers.dialog import ALIAS, MAX_CHARACTERS, DialogLine
from ...interface import DetectorError
from ..jobs import Job, Report, Table, positive, progress

PROMPTS = ("I say we vote out P2.", "Does anyone trust P3?", "Good morning, all")
MOST_SAMPLES = 100


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--prompt",
        action="append",
        metavar="TEXT",
        help="a line said by P1; call the others P2, P3... (repeatable)",
    )
    parser.add_argument("--count", type=positive, default=3, metavar="N", help="lines a role (default 3)")


def run(job: Job) -> Report:
    prompts = [clean_line(prompt) for prompt in job.options.prompt or PROMPTS]
    count = job.options.count
    if not all(0 < len(prompt) <= MAX_CHARACTERS for prompt in prompts):
        raise DetectorError(f"a prompt has from 1 to {MAX_CHARACTERS} characters")
    if count > MOST_SAMPLES:
        raise DetectorError(f"--count is at most {MOST_SAMPLES}")

    if job.exports is not None:
        raise DetectorError("samples come from the weights alone, so --games does not apply")

    import torch

    from ...evidence.role_classifiers import store
    from ...evidence.role_classifiers.generative import Generative

    model = store.load(job.weights, "generative")
    assert isinstance(model, Generative)
    random = torch.Generator().manual_seed(job.seed)
    samples, rows = [], []
    for prompt in progress(prompts, "writing"):
        talk = [DialogLine(0, "P1", "P1", prompt)]
        newcomer = next(
            alias for number in numbers(2) if (alias := f"P{number}") not in ALIAS.findall(prompt)
        )
        mafioso, bystander = (
            [clean_line(model.sample(talk, newcomer, deceives, random)) for _ in range(count)]
            for deceives in (True, False)
        )
        samples.append({"prompt": prompt, "mafioso": mafioso, "bystander": bystander})
        rows += [("" if at else prompt, mafioso[at], bystander[at]) for at in range(count)]
    return Report({"samples": samples}, [Table("The next line", ("after", "a mafioso", "a bystander"), rows)])
