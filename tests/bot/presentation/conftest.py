import shutil

import pytest

from tipoff.presentation import catalogue

from .made_up_language import lengthened, write_language


@pytest.fixture
def long_language(tmp_path, monkeypatch):
    """The name of a made-up translation, in which any English that is left stands out."""
    shutil.copytree(catalogue.LOCALES / "en", tmp_path / "en")
    write_language(tmp_path / "bg", lengthened)
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)
    return "bg"
