"""The handlers of every control. Each `*_clicks` module here brings its own."""

from importlib import import_module
from pathlib import Path

from . import settings_panel
from .handlers import Handlers

HANDLERS = Handlers(settings_panel.handlers)
for _file in sorted(Path(__file__).parent.glob("*_clicks.py")):
    HANDLERS.update(import_module(f".{_file.stem}", __package__).handlers)
