"""The role classifier that reads how a player types."""

import msgspec
from msgspec.structs import replace

from ..jobs import Job, Report
from ..roles import silence, spelling
from ..roles.dialog import labelled


def run(job: Job) -> Report:
    records = job.games()
    model = replace(spelling.fit([labelled(record) for record in records]), silence=silence.log_odds(records))
    (job.weights / spelling.FILE).write_bytes(msgspec.json.encode(model))
    return Report({"games": len(records), "trained_parameters": len(model.runs)})
