from contextlib import aclosing

from games.engine.events import Say
from games.mafia import MafiaSettings
from tipoff.store.archive import Archive, events_statement
from tipoff.store.database import Database
from tipoff.store.records import Holder, TableRecord


async def test_a_damaged_game_keeps_no_other_from_resuming_and_its_chat_is_not_logged(tmp_path, caplog):
    record = TableRecord("mafia", "discord", 1, 1, MafiaSettings(), 0, (Holder(1, "Ana", "Ana"),), epoch=0)
    async with aclosing(await Database.open(tmp_path / "tipoff.db")) as database:
        archive = Archive(database)
        for _ in range(2):
            game = await archive.create(record)
            await database.write(
                [events_statement(game.id, record, 0, [Say(t=0, player="Ana", text="psst")])]
            )
        await database.query("UPDATE events SET body = json_set(body, '$.type', 'psst') WHERE game = 1")
        assert [stored.id for stored in await archive.in_play("discord")] == [2]
    assert "Game 1 is damaged" in caplog.text
    assert "psst" not in caplog.text
