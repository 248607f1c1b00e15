"""A detector follows many live games at once."""

from msgspec.structs import replace

from detectors import catalog
from detectors.history import History
from detectors.inference import tables
from games.engine.events import Say
from games.engine.views import public_view
from games.mafia import MafiaSettings
from tests.detectors.made_up import played, scripted


def fresh():
    return catalog.load.__wrapped__()


def up_to(record, end, viewer=None):
    return public_view(replace(record, events=record.events[:end]), viewer)


def test_each_event_is_read_once_however_many_hints_and_tables(monkeypatch):
    read, add = [], History.add
    monkeypatch.setattr(History, "add", lambda self, event: read.append(event) or add(self, event))
    detector, records = fresh(), [played(seed=seed) for seed in range(3)]
    for end in range(10, 50, 3):
        for record in records:
            for viewer in record.players[:3]:
                detector.rank(up_to(record, end, viewer))
    assert len(read) == sum(len(up_to(record, 49).events) for record in records)


def test_a_game_is_forgotten_when_its_owner_lets_go_of_it():
    detector = fresh()
    records = [played(seed=seed, setup="sleuth") for seed in range(3)]
    records.append(scripted("Bo: I am the cop and Cy is mafia"))
    for at in range(len(records)):
        detector.rank(public_view(records[at], records[at].players[0]))
    assert len(detector.tables) == 4
    del records[1:]
    assert len(detector.tables) == 1


def test_only_so_many_tables_are_kept(monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 2)
    detector, views = fresh(), [scripted("day", f"Bo: {number}") for number in range(5)]
    for view in views:
        detector.rank(view)
    assert len(detector.tables) == 2


def test_an_erased_line_and_an_earlier_moment_are_read_afresh():
    detector = fresh()
    whole = scripted("day", "Bo: I am the cop and Cy is mafia", "Di > Cy")
    day, claim, vote = whole.events
    before = detector.rank(whole)
    for events in ((day, replace(claim, text="[erased]"), vote), (day,)):
        changed = replace(whole, events=events)
        assert detector.rank(changed) == fresh().rank(changed) != before


def test_at_a_masked_table_the_same_words_weigh_the_same_from_an_agent():
    def tags(masked, **structure):
        table = replace(scripted("day"), settings=MafiaSettings(masked=masked))
        view = replace(table, events=(*table.events, Say(t=1, player="Bo", text="hm, well", **structure)))
        return [(it.tag, it.line.act, it.line.target) for _, it in fresh().posterior(view).history.lines]

    assert tags(masked=True, act="accuse", target="Cy") == tags(masked=True)
    assert tags(masked=False, act="accuse", target="Cy") != tags(masked=False)
