"""What the table tells a computer player, and what it does when one fails."""

import asyncio

import pytest

from civboard import games
from civboard.host.thinking import Thinker
from civboard.kit.board_game import BoardGame
from civboard.storage.journal import Journal
from tests.every_game import tables
from tests.tui.user import opened

pytestmark = pytest.mark.parametrize("game_id", games.BY_ID)


def table(game_id, saves, level):
    """The deciding seat is that level's, and the other a person's."""
    saves.mkdir()
    driver = tables.smallest(games.load(game_id)).start()
    driver.controllers = tuple(level if seat == driver.decision.seat else None for seat in (0, 1))
    return driver, opened(saves, journal=Journal.create(driver, saves / "game.jsonl"))


@pytest.fixture
def asked(monkeypatch):
    """Each call of a bot. `hard` has a bug, and `master` gives an answer that is not on offer."""
    calls = []

    def decide(game, driver, level, *, proposals=True):
        calls.append((level, proposals, game.rules.dump(driver.state)))
        if level == "hard":
            raise KeyError("a secret card")
        return "nonsense" if level == "master" else driver.decision.options[0].id

    async def in_this_process(thinker, job, argument):
        return job(argument)

    monkeypatch.setattr(Thinker, "run", in_this_process)
    monkeypatch.setattr(BoardGame, "decide", decide)
    monkeypatch.setattr(BoardGame, "hint", lambda game, driver: decide(game, driver, "hard"))
    return calls


@pytest.mark.parametrize(("line", "proposals"), [("", True), ("proposals = false", False)])
async def test_the_setting_for_deals_reaches_the_bot(
    game_id, saves, config, asked, line, proposals
):
    config.write_text(line)
    async with table(game_id, saves, "normal")[1] as user:
        await user.until(lambda: asked)
    assert asked[0][:2] == ("normal", proposals)


async def test_a_failed_bot_hands_over_and_leaves_a_way_to_repeat_it(game_id, saves, asked):
    driver, sitting = table(game_id, saves, "hard")
    seat = driver.decision.seat
    async with sitting as user:
        await user.until(lambda: "hit a bug" in user.words)
        rows = [row.label for row in user.app.screen.play.pointer.menu.rows]
        assert rows == ["Computer, normal", "Computer, easy", "A person"]
        assert "secret card" not in user.words + str(user.notices)
        await user.press("enter")
        await user.until(lambda: driver.steps)
        assert (driver.controllers[seat], user.app.failure) == ("normal", None)
    (path,) = saves.glob("crash-*.txt")
    report = path.read_text("utf-8")
    assert 'raise KeyError("a secret card")' in report
    with pytest.raises(KeyError):
        exec(report[report.index("import json") :], {})
    assert asked[-1] == asked[0]


async def test_a_person_takes_over_from_a_bot_that_answers_nonsense(game_id, saves, asked):
    driver, sitting = table(game_id, saves, "master")
    async with sitting as user:
        await user.until(lambda: "hit a bug" in user.words)
        await user.press("4")
        assert (driver.controllers, user.app.failure) == ((None, None), None)


async def test_a_failed_hint_ends_nothing(game_id, saves, config, asked):
    config.write_text("open_hands = true")
    async with table(game_id, saves, None)[1] as user:
        await user.press("a")
        await user.until(lambda: "There is no hint" in user.words)
    assert len(list(saves.glob("crash-*.txt"))) == 1


async def test_looking_at_pages_does_not_start_a_thought_again(game_id, saves, monkeypatch):
    thoughts = []

    async def endless(thinker, problem):
        thoughts.append(problem)
        await asyncio.Future()

    monkeypatch.setattr(Thinker, "solve", endless)
    async with table(game_id, saves, "master")[1] as user:
        await user.until(lambda: thoughts)
        for _ in range(3):
            await user.press("l")
            assert user.screen == "ReferenceScreen"
            await user.press("escape")
    assert len(thoughts) == 1
