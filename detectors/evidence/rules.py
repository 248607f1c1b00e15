"""What follows from the rules: the setup, deaths, announced roles and the viewer's own results."""

import math

import numpy as np
from msgspec.structs import replace

from ..inference.knowledge import Knowledge
from ..inference.source import Evidence, Seen, Source


class Rules(Source):
    personal = True

    def score(self, seen: Seen) -> Evidence:
        view = seen.history.view
        knowledge = Knowledge(replace(view, viewer=seen.viewer, events=(*seen.secrets, *view.events)))
        likely = seen.about_players(it for it in knowledge.facts if math.isfinite(it.log_odds))
        log_weights = np.where(knowledge.possible_teams(), likely.log_weights, -np.inf)
        return Evidence(log_weights, lambda posterior: knowledge.facts)
