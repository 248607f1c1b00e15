"""The role classifier that reads how a player types."""

from msgspec.structs import replace

from ...evidence.role_classifiers import spelling
from ...evidence.role_classifiers.dialog import labelled
from ...files import write_json
from ..jobs import Job, Report
from ..role_classifiers import silence


def run(job: Job) -> Report:
    records = job.games()
    model = replace(spelling.fit([labelled(record) for record in records]), silence=silence.log_odds(records))
    write_json(job.weights / spelling.FILE, model)
    return Report({"games": len(records), "trained_parameters": len(model.runs)})
