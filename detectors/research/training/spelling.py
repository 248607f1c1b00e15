"""The role classifier that reads how a player types."""

from msgspec.structs import replace

from ...evidence.role_classifiers import spelling
from ...files import write_json
from ..jobs import Job, Report
from ..role_classifiers import silence, spelling_fitting
from ..role_classifiers.labelled_chat import labelled


def run(job: Job) -> Report:
    records = job.games()
    model = replace(
        spelling_fitting.fit([labelled(record) for record in records]), silence=silence.log_odds(records)
    )
    write_json(job.weights / spelling.FILE, model)
    return Report({"games": len(records), "trained_parameters": len(model.runs)})
