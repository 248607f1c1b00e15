"""A kill that no tracker or watcher sees."""

from .kill import Kill


class UnseenKill(Kill):
    unseen = True


ABILITY = UnseenKill()
