"""A cache that lasts as long as a table does. One of fixed size is too small for hundreds of tables."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

from ..history import History

Result = TypeVar("Result")


def per_table(read: Callable[[str, tuple[str, ...]], Result]) -> Callable[[str, History], Result]:
    """`read(text, players)`, done once for each text at a table."""
    known: WeakKeyDictionary[History, dict[str, Result]] = WeakKeyDictionary()

    def remembered(text: str, history: History) -> Result:
        results = known.setdefault(history, {})
        if text not in results:
            results[text] = read(text, history.players)
        return results[text]

    return remembered
