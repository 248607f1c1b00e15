"""The role classifier that reads how a player types."""

from msgspec.structs import replace

from ..files import write_json
from ..jobs import Job, Report
from ..roles import silence, spelling
from ..roles.dialog import labelled


def run(job: Job) -> Report:
    records = job.games()
    model = replace(spelling.fit([labelled(record) for record in records]), silence=silence.log_odds(records))
    write_json(job.weights / spelling.FILE, model)
    return Report({"games": len(records), "trained_parameters": len(model.runs)})
