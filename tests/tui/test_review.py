"""The review on the victory screen and in the replay, by keys."""

import asyncio
import re

import pytest

from civboard import games
from civboard.host.thinking import Thinker
from civboard.review import jobs
from civboard.review.background import BackgroundReview
from civboard.review.review import Review
from civboard.storage.replay import Replay
from tests.review.games import BLUNDERS, GAMES, angry_city, missed_coin, reviewed, saved, wrong_way
from tests.tui.test_guests import at_table
from tests.tui.user import FROZEN, LARGE, SMALL, opened

every_game = pytest.mark.parametrize("game_id", games.BY_ID)
NAME = "[b]Ann"


@pytest.fixture(autouse=True)
def working(tmp_path, monkeypatch):
    monkeypatch.setenv("CIVBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(BackgroundReview, "most_jobs", 1)


@pytest.fixture
def done(monkeypatch):
    """Jobs are done in this process, and listed."""
    parts = []

    async def run(_, work, argument):
        parts.extend([argument.part] if work is jobs.do else [])
        await asyncio.sleep(0)
        return work(argument)

    monkeypatch.setattr(Thinker, "run", run)
    return parts


async def until(user, words):
    async with asyncio.timeout(30):
        while words not in user.words:
            await asyncio.sleep(0.02)
            await user.settle()


async def test_the_end_shows_the_review_from_another_process(saves, tmp_path):
    replay = saved(missed_coin(NAME), tmp_path / "game.jsonl")
    async with opened(saves, LARGE, replay=replay) as user:
        await user.press("s")
        assert "Reviewing" in user.text
        await until(user, "Bo: No mistake")
        for words in ("Win chance", "100%", "Bo wins the economic", f"{NAME} had even luck"):
            assert words in user.text
        await user.click("mistake, -")
        assert (user.screen, "✓ Better: uses Pottery" in user.words) == ("ReplayScreen", True)
        assert f"{NAME}: mistake" in user.words


@every_game
@pytest.mark.parametrize("size", [LARGE, SMALL])
async def test_from_a_mistake_to_a_second_try_and_a_new_game(game_id, size, saves, tmp_path, done):
    replay, blunder = saved(GAMES[game_id](), tmp_path / "game.jsonl"), BLUNDERS[game_id]
    reviewed(replay)
    better = replay.at(blunder.choice).decision.find(blunder.better)
    async with opened(saves, size, replay=replay) as user:
        assert "Win chance" in user.text
        await user.press("n")
        assert user.app.screen.playhead.index == blunder.choice
        told = user.words_in(user.app.screen.query_one("Controls"))
        assert all(words in told for words in ("✗ Played:", "✓ Better:", "every time"))
        await user.press("n", "a")
        assert user.notices == ["There is no later mistake."]
        await until(user, "[1] 100%:")
        assert "0%, played:" in user.words
        await user.press("r")
        await user.pick(better.label)
        await until(user, "Better than what was")
        await user.press("p", "enter")
        driver = user.app.journal.driver
        assert driver.steps[blunder.choice].option == blunder.better
        assert driver.controllers[blunder.seat] is None
        assert driver.controllers[1 - blunder.seat] == "master"
    assert done == []


async def test_both_choices_are_marked_on_the_map_until_escape(saves, tmp_path, done):
    replay = saved(wrong_way(), tmp_path / "game.jsonl")
    reviewed(replay)
    async with opened(saves, LARGE, replay=replay) as user:
        await user.press("n")
        assert re.search(r"D4.{0,2}✓", user.text)
        assert re.search(r"C5.{0,2}✗", user.text)
        await user.press("escape")
        assert (user.screen, user.app.screen.scene.lit) == ("ReplayScreen", {})


async def test_a_habit_opens_the_replay_where_it_began(saves, tmp_path, done):
    replay = saved(angry_city(), tmp_path / "game.jsonl")
    (habit,) = reviewed(replay).habits(0)
    async with opened(saves, LARGE, replay=replay) as user:
        await user.press("s")
        await user.click("A city left Angry")
        assert (user.screen, user.app.screen.playhead.index) == ("ReplayScreen", habit.at)


async def test_an_unfinished_game_has_no_win_chance(saves, done):
    rules = games.load("civilization").rules
    async with opened(saves, LARGE, replay=Replay.open(rules, FROZEN)) as user:
        before = user.text
        await user.press("n", "a", "r", "s")
        assert (user.text, done, "%" in before, "chance" in before) == (before, [], False, False)


async def test_leaving_stops_the_work_and_loses_none(saves, tmp_path, done):
    replay = saved(missed_coin(), tmp_path / "game.jsonl")
    background, grown = BackgroundReview.of(replay), asyncio.Event()

    def leave():
        background.unwatch(leave)
        grown.set()

    background.watch(leave)
    await asyncio.wait_for(grown.wait(), 30)
    await asyncio.sleep(0.05)
    assert [part.kind for part in done] == ["curve", "luck"]
    assert next(Review(replay).parts_left([0])).kind == "habits"


async def test_guests_share_one_review_and_start_no_game(tmp_path, done):
    driver, answers = missed_coin()
    async with at_table(driver, tmp_path, 0, 1, None) as (_, *guests):
        for seat, answer in zip((0, 1, 1), answers, strict=True):
            access = guests[seat].app.play.access
            access.answer(access.asking(seat).ticket, answer)
        for guest in guests:
            await until(guest, "mistake, -")
            assert "Play again" not in guest.text
            await guest.press("r", "r")
            await guest.pick("Pottery")
            await until(guest, "Better than what was")
            await guest.press("p")
            assert guest.screen == "ReplayScreen"
            assert not any(words in guest.text for words in ("play on", "game.jsonl", "Replay ·"))
    assert len(done) == len(set(done))
