"""Runs `tipoff`, or a host bot's script, with both of Discord's addresses on this machine.

    python -m benchmarks.loopback.launch --port PORT [--script bot.py] [-- WORDS]

It takes a port and no address, so it cannot be pointed anywhere else.
"""

import argparse
import runpy
import time
from collections.abc import Callable

HOST = "127.0.0.1"
API = "/api/v10"


def use_loopback(port: int) -> None:
    import discord
    import yarl

    discord.http.Route.BASE = f"http://{HOST}:{port:d}{API}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port:d}/")


def speed_up_clock(speed: float, since: float) -> None:
    """Games' clocks run `speed` times too fast, and go on doing so while no bot is running."""
    from tipoff.host import clock, host

    class FastClock(clock.SystemClock):
        def now(self) -> float:
            return since + (time.time() - since) * speed

        def call_at(self, moment: float, callback: Callable[[], None]) -> clock.Cancel:
            return super().call_at(since + (moment - since) / speed, callback)

    host.SystemClock = FastClock  # the command line has no option for a clock


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--script")
    parser.add_argument("--speed", type=float, default=1)
    parser.add_argument("--since", type=float, default=time.time())
    parser.add_argument("words", nargs="*")
    args = parser.parse_args()
    use_loopback(args.port)
    if args.speed != 1:
        speed_up_clock(args.speed, args.since)
    if args.script:
        runpy.run_path(args.script, run_name="__main__")
        return 0
    from tipoff import cli

    return int(cli.main(args.words))


if __name__ == "__main__":
    raise SystemExit(main())
