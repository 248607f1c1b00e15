"""The packages that run language models. Some platforms have no build of them, and Tipoff works without."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..interface import DetectorError

OPTIONAL = ("onnxruntime", "torch", "transformers")


@contextmanager
def explain_missing_packages() -> Iterator[None]:
    """Turns a failed import of one of them into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package not in OPTIONAL:
            raise
        raise DetectorError(
            f"this model needs {package}, which is not installed. In Tipoff's folder, run"
            ' pip install ".[models]". If that finds no build for this machine, use the default detector,'
            " which needs none"
        ) from error
