"""Discord's rate limits: 50 requests a second for a bot, and five of a kind in five seconds for a channel."""

import time
from dataclasses import dataclass

import msgspec
from aiohttp import web

GLOBAL_A_SECOND = 50
CHANNEL_REQUESTS = 5
CHANNEL_SECONDS = 5


@dataclass
class Window:
    most: float
    seconds: float
    used: int = 0
    ends: float = 0.0

    def take(self) -> bool:
        if time.monotonic() >= self.ends:
            self.used, self.ends = 0, time.monotonic() + self.seconds
        self.used += 1
        return self.used <= self.most

    @property
    def wait(self) -> float:
        return max(0.001, self.ends - time.monotonic())

    def headers(self, bucket: str) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(self.most),
            "X-RateLimit-Remaining": str(max(0, self.most - self.used)),
            "X-RateLimit-Reset-After": f"{self.wait:.3f}",
        }


def too_many(wait: float, everywhere: bool = False) -> web.Response:
    """Without `Via`, discord.py takes a 429 for a ban."""
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": everywhere}
    return as_json(body, 429, {"Via": "1.1 google"})


def as_json(body: object, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    """discord.py parses a reply only if its type names no charset."""
    return web.Response(
        body=msgspec.json.encode(body), status=status, headers=headers, content_type="application/json"
    )
