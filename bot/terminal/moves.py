"""The person's moves: it asks what each needs through the menu, and submits it to the table."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from rich.text import Text

from detectors.speech import grammar
from detectors.speech.acts import ASK
from games.engine.actions import VOTE, Action
from games.engine.commands import Choose, Move, Refused, Speak

from ..host.seats import typed_orders
from ..host.seats.typed_orders import TypedOrder
from ..presentation import menus, sentences
from ..presentation.history import last_day
from ..store.database import StoreError
from .chat import Chat
from .composer import Composer
from .menu import Choice, Menu
from .seat import Seat
from .styling import styled


class Moves:
    def __init__(self, seat: Seat, chat: Chat, composer: Composer, menu: Menu) -> None:
        self.phase_number = 0  # of the phase on the screen, which is the one that a key is meant for
        self._seat = seat
        self._words = seat.words
        self._chat = chat
        self._composer = composer
        self._menu = menu

    def offer_actions(self, unasked: bool = False) -> None:
        """A seat with several actions first picks one."""
        seat = self._seat
        if len(seat.actions) == 1:
            self._offer_action(seat.actions[0].ability, unasked=unasked)
        elif seat.actions:
            labels = {it.ability: self._words.phrase(seat.game.narration.label(it)) for it in seat.actions}
            choices = [
                (styled(label), partial(self._offer_action, ability)) for ability, label in labels.items()
            ]
            self._offer(self._words("menu.action"), choices, unasked=unasked)

    def offer_to_ask(self) -> None:
        self._offer(self._words("terminal_menu.ask"), self._players(self._seat.others, self._offer_questions))

    def offer_sentences(self) -> None:
        self._offer_step(partial(menus.sentence_step, self._seat.narrator, self._seat.player), self._say)

    def offer_history(self) -> None:
        async def show(day: int | None = None, player: str | None = None) -> None:
            self.back_to_typing()
            await self._chat.look_up(day, player)

        game, words = self._seat.game, self._words
        days = [
            (styled(words("history.day", day=it)), partial(show, it)) for it in range(1, last_day(game) + 1)
        ]
        players = self._players(game.players, partial(show, None))
        self._offer(
            words("terminal_menu.history"), [(styled(words("history.every_day")), show), *days, *players]
        )

    def end_day(self) -> None:
        """Asking for the missing vote also keeps a second press from ending the next day."""
        if self._seat.player in self._seat.game.votes:
            self.skip()
        else:
            self._offer_action(VOTE, title=self._words("terminal_menu.vote_first"), then_skip=True)

    def skip(self, phase_number: int | None = None) -> None:
        with self._explaining():
            self._seat.skip(self.phase_number if phase_number is None else phase_number)

    def back_to_typing(self) -> None:
        self._composer.display = True
        self._composer.screen.set_focus(self._composer)
        self._menu.close()

    async def send_draft(self) -> None:
        """A line that was not taken goes back into the box."""
        composer = self._composer
        if not composer.value.strip():
            return
        line, stale, draft = composer.line(), composer.stale, composer.value
        composer.clear()
        composer.action_unaddress()
        if stale:
            self._chat.complain(self._words("terminal_box.dropped"))
        elif not await self._say(line) and self._seat.talking and line.phase_number == self.phase_number:
            composer.insert(draft, 0)

    async def _say(self, line: Move) -> bool:
        """Whether it was taken: as a line, as an order, or as both."""
        table, player = self._seat.table, self._seat.player
        alone = typed_orders.is_alone(table, player)
        typed = typed_orders.read(table, player, line.text, alone) if isinstance(line, Speak) else None
        if typed is None:
            return await self._submit(line)
        only_order = alone or (typed.is_only_an_order and (typed.action is not None or typed.order.command))
        if not (only_order or await self._submit(line)):
            return False
        if only_order or typed.goes_with_its_line:
            await self._follow(typed)
        return True

    async def _follow(self, typed: TypedOrder) -> None:
        if typed.changes_nothing:
            return
        with self._explaining():
            self._require_on_screen(typed.phase_number)
            if typed.is_plain or typed.is_illegal:
                await self._submit(typed.choice())
            elif typed.action and typed.is_worth_asking:
                self._ask_about(typed, typed.action)

    def _ask_about(self, typed: TypedOrder, action: Action) -> None:
        if not typed.readings():
            self._offer_action(action.ability, unasked=True)
            return
        choices: list[Choice] = [
            (
                styled(typed.label(targets)),
                partial(self._submit, Choose(typed.player, action.ability, targets, typed.phase_number)),
            )
            for targets in typed.readings()
        ]
        title = "terminal_menu.meant" if action.withdrawable else "terminal_menu.final"
        self._offer(self._words(title), choices, unasked=True)

    def _offer_action(
        self, ability: str, title: str | None = None, unasked: bool = False, then_skip: bool = False
    ) -> None:
        async def choose(move: Move) -> None:
            if await self._submit(move) and then_skip:
                self.skip(move.phase_number)

        step = partial(menus.action_step, self._seat.narrator, self._seat.player, ability)
        self._offer_step(step, choose, title=title, unasked=unasked)

    def _offer_step(
        self,
        step: Callable[[Sequence[str]], menus.Question | Move | None],
        finish: Callable[[Move], Awaitable[object]],
        answers: Sequence[str] = (),
        title: str | None = None,
        unasked: bool = False,
    ) -> Awaitable[object] | None:
        """Ask a shared menu's next question, or `finish` with the move that its answers make."""
        with self._explaining():
            self._require_on_screen(self._seat.game.phase_number)
            match step(answers):
                case menus.Question(prompt, options):
                    again = partial(self._offer_step, step, finish)
                    choices = [(styled(it.label), partial(again, [*answers, it.value])) for it in options]
                    self._offer(
                        title or prompt, choices, partial(again, answers[:-1]) if answers else None, unasked
                    )
                    return None
                case Speak() | Choose() as move:
                    return finish(move)
        self.back_to_typing()
        return None

    def _offer_questions(self, player: str) -> None:
        def write() -> None:
            self.back_to_typing()
            self._composer.ask(player)

        topics = sentences.topics(self._words.wording, self._seat.game.name)
        topics = [topic for topic in topics if topic.act == ASK and topic.needs_target]
        ready = [choice for topic in topics for choice in self._sentences(topic, player)[:2]]
        choices = [(styled(self._words("terminal_menu.own_words")), write), *ready]
        self._offer(self._words("terminal_box.asking", player=player), choices, back=self.offer_to_ask)

    def _sentences(self, topic: grammar.Topic, target: str | None) -> list[Choice]:
        line = partial(Speak, self._seat.player, act=topic.act, target=target, phase_number=self.phase_number)
        return [(Text(text), partial(self._submit, line(text))) for text in topic.sentences(target)]

    def _players(self, players: Sequence[str], then: Callable[[str], object]) -> list[Choice]:
        return [(Text(player), partial(then, player)) for player in players]

    def _offer(
        self,
        title: str,
        choices: Sequence[Choice],
        back: Callable[[], object] | None = None,
        unasked: bool = False,
    ) -> None:
        self._menu.offer(title, choices, back or self.back_to_typing, unasked)
        self._composer.display = False

    async def _submit(self, move: Move) -> bool:
        self.back_to_typing()
        self._chat.following = True
        with self._explaining():
            await self._seat.table.submit(move)
            return True
        return False

    def _require_on_screen(self, phase_number: int) -> None:
        """The screen may be a moment behind the game."""
        if self.phase_number != phase_number:
            raise Refused("phase_over")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except Refused as refused:
            self._chat.complain(self._words.refusal(refused))
        except StoreError:
            self._chat.complain(self._words("reply.not_saved"))
