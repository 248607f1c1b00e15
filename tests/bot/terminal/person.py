"""Someone at the keyboard of the real app, on the real host and database."""

import argparse
import asyncio
from contextlib import asynccontextmanager

from textual import events

from tipoff.cli import play
from tipoff.terminal.game_screen import GameScreen
from tipoff.terminal.menu import Menu
from tipoff.terminal.offers import asked_for
from tipoff.terminal.seat import Seat

PATIENCE_SECONDS = 120


def sitting(words):
    parser = argparse.ArgumentParser()
    play.arguments(parser)
    args = parser.parse_args([str(word) for word in words])
    return play.sitting(args, asked_for(args.game, args.setup, play.wishes(args)))


async def seed_dealing(role, *words):
    for seed in range(100):
        async with sitting([*words, "--seed", seed]) as app:
            seat = await Seat.take(app.host, app.number, app.first, app.own_name, hints=False)
            if seat.game.roles[seat.player] == role:
                return seed
    raise AssertionError(f"no seed deals {role}")


@asynccontextmanager
async def playing(*words, role=None, size=(80, 24)):
    seed = await seed_dealing(role, *words) if role else 0
    async with sitting([*words, "--seed", seed]) as app, app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Person(pilot)


class Person:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.press = pilot.press

    @property
    def seat(self):
        return self.app.screen.seat

    @property
    def game(self):
        return self.seat.game

    @property
    def chat(self):
        """All of it, scrolled away or not, with its wrapping undone."""
        return " ".join(" ".join(line.text for line in self.app.screen.chat.lines).replace("│", "").split())

    def shown(self, selector):
        widget = self.app.screen.query_one(selector)
        return "\n".join(line.text for line in widget.render_lines(widget.outer_size.region))

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while getattr(self.app.screen, "is_behind", False) or not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        await self.pilot.pause()

    async def seated(self):
        await self.until(lambda: isinstance(self.app.screen, GameScreen))

    async def write(self, text):
        self.app.post_message(events.Paste(text))
        await self.until(lambda: self.app.screen.composer.value)

    async def say(self, text):
        said = len(self.own_lines)
        await self.write(text)
        await self.press("enter")
        await self.until(lambda: len(self.own_lines) > said)

    @property
    def own_lines(self):
        return [line for line in self.game.record().lines if line.player == self.seat.player]

    @property
    def choices(self):
        return [option.prompt.plain for option in self.app.screen.query_one(Menu).options]

    async def choose(self, label):
        await self.press("home", *["down"] * self.choices.index(label), "enter")

    async def finish_phase(self):
        game, seat, number = self.game, self.seat, self.game.phase_number
        if not seat.playing or seat.talking:
            await self.press("ctrl+n")
        elif seat.actions:
            await self.press("tab")
        if game.phase_number == number and self.choices:
            await self.choose(self.choices[0])
        await self.until(lambda: game.phase_number != number and self.waited_for)

    @property
    def waited_for(self):
        return self.game.end or self.game.phase == self.game.talk_phase or self.seat.actions

    async def finish(self):
        while not self.game.end:
            await self.finish_phase()
        await self.until(lambda: "Play again" in self.choices)
