"""The handlers of every control."""

from . import (
    ending_clicks,
    game_clicks,
    history_clicks,
    lobby_clicks,
    season_clicks,
    settings_panel,
    watcher_clicks,
)
from .handlers import Handlers

HANDLERS = Handlers(
    ending_clicks.handlers
    | game_clicks.handlers
    | history_clicks.handlers
    | lobby_clicks.handlers
    | season_clicks.handlers
    | settings_panel.handlers
    | watcher_clicks.handlers
)
