"""A save's events are not checked against the rules, so no screen may lean on them."""

from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from civboard.storage.writing import save
from tests.every_game import tables
from tests.storage.edits import records_of, rewrite
from tests.tui.user import opened


async def test_events_about_places_and_cards_that_do_not_exist_are_drawn(game, tmp_path):
    path = tmp_path / "edited.jsonl"
    save(tables.wander(tables.smallest(game).start(), 60), path)
    records = records_of(path)
    for record in records:
        for event in record.get("events", ()):
            event.update(places=[255, 10**9], topic="event-of-no-game", data=[-5])
    rewrite(path, records)
    async with opened(tmp_path, replay=Replay.open(game.rules, path)) as user:
        for index in range(0, 61, 4):
            user.app.screen.seek(index)
            await user.settle()
        assert "Choice 60 of 60" in user.words
    async with opened(tmp_path, journal=Journal.open(game.rules, path)) as user:
        await user.press("enter", "enter")
        assert user.app.failure is None
        assert user.app.journal
