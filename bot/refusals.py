"""Sorts Discord's refusals by cause. No other module knows its error codes."""

import re
from enum import StrEnum, auto
from http import HTTPStatus


class Cause(StrEnum):
    PASSING = auto()  # a later try may work
    DMS_CLOSED = auto()
    BOT_LIMITED = auto()  # Discord has restricted the bot itself
    NO_ACCESS = auto()
    THREAD_ARCHIVED = auto()
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    MEMBER_GONE = auto()
    TEXT_BLOCKED = auto()
    ANSWER_TOO_LATE = auto()
    BAD_REQUEST = auto()


_BY_CODE = {
    10003: Cause.CHANNEL_GONE,
    10004: Cause.CHANNEL_GONE,  # with its server
    10007: Cause.MEMBER_GONE,
    10008: Cause.MESSAGE_GONE,
    10013: Cause.MEMBER_GONE,  # their account is
    10062: Cause.ANSWER_TOO_LATE,
    20026: Cause.BOT_LIMITED,
    40003: Cause.PASSING,  # DMs are being opened too fast
    50007: Cause.DMS_CLOSED,
    50083: Cause.THREAD_ARCHIVED,
    50278: Cause.DMS_CLOSED,  # no server in common
    130000: Cause.PASSING,  # overloaded
    160005: Cause.NO_ACCESS,  # a locked thread
    200000: Cause.TEXT_BLOCKED,  # by AutoMod
    240000: Cause.TEXT_BLOCKED,  # a harmful link
}
_BY_STATUS: dict[int, Cause] = {
    HTTPStatus.UNAUTHORIZED: Cause.BOT_LIMITED,
    HTTPStatus.FORBIDDEN: Cause.NO_ACCESS,
    HTTPStatus.REQUEST_TIMEOUT: Cause.PASSING,
    HTTPStatus.TOO_MANY_REQUESTS: Cause.PASSING,
}
_FIELD = re.compile(r"^In ([\w.]+):", re.MULTILINE)  # as discord.py lists them


def cause_of(error: BaseException) -> Cause | None:
    """`None` if the error is no reply from Discord."""
    if not isinstance(status := getattr(error, "status", None), int):
        return None
    by_status = Cause.PASSING if status >= HTTPStatus.INTERNAL_SERVER_ERROR else Cause.BAD_REQUEST
    return _BY_CODE.get(getattr(error, "code", 0)) or _BY_STATUS.get(status, by_status)


def for_operator(error: BaseException) -> str:
    """The status, the code and the fields at fault. Discord's own text is left out: it can quote a secret."""
    fields = _FIELD.findall(str(getattr(error, "text", "")))
    reply = f"{getattr(error, 'status', 0)}, code {getattr(error, 'code', 0)} ({cause_of(error)})"
    return f"{reply}, in {', '.join(fields)}" if fields else reply
