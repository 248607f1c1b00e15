import pytest

from tipoff.presentation import catalogue

from .presentation.made_up_language import MADE_UP, write_locales


@pytest.fixture(scope="session")
def _locales(tmp_path_factory):
    return write_locales(tmp_path_factory.mktemp("locales"))


@pytest.fixture
def made_up(_locales, monkeypatch):
    monkeypatch.setattr(catalogue, "LOCALES", _locales)
    return MADE_UP
