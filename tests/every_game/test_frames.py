"""Two games that differ only in secrets look the same, on every page that a player can open."""

from dataclasses import replace

from civboard import games
from civboard.engine.driver import Driver
from civboard.storage.journal import Journal
from civboard.tui.shell import keys
from tests.every_game import tables
from tests.every_game.checks import secrets_of
from tests.tui.user import LARGE, opened

PAGES = (keys.SHEETS, keys.PYRAMIDS, keys.MARKET, keys.TRACKS, keys.LOG, keys.LOOK_UP)


def key(action):
    return action.keys.split(",")[0]


TOUR = [
    *("down", key(keys.PEEK), key(keys.PEEK), key(keys.OVERLAY)),
    # The first page has a sheet for each player.
    *(key(keys.SHEETS), "right", "right", "right", "right", "escape"),
    *(pressed for page in PAGES[1:] for pressed in (key(page), "escape")),
]


async def frames(driver, folder, tour):
    """What the deciding player sees after each key, as the one person among computers."""
    folder.mkdir(parents=True)
    seats = range(len(driver.state.names))
    levels = sorted(driver.rules.controllers)
    if levels:
        driver.controllers = tuple(None if s == driver.decision.seat else levels[0] for s in seats)
    journal = Journal.create(driver, folder / "game.jsonl")
    async with opened(folder, LARGE, journal=journal) as user:
        seen = [user.text]
        for pressed in tour:
            await user.press(pressed)
            seen.append(user.text)
        assert (user.app.failure, driver.steps) == (None, [])
    return seen


async def both_sides(driver, folder, tour):
    """The frames of two games that the deciding player cannot tell apart."""
    one, other = (driver.redeal(driver.decision.seat, seed) for seed in (1, 2))
    assert secrets_of(one) != secrets_of(other)
    return await frames(one, folder / "one", tour), await frames(other, folder / "other", tour)


def late_positions(game, most):
    """From the second half of a game, when the hands are full."""
    found = tables.positions(tables.largest(game))
    return tables.spread(
        [driver for driver in found[len(found) // 2 :] if driver.decision.rest], most
    )


async def test_no_frame_depends_on_a_secret(game, tmp_path):
    *earlier, last = late_positions(game, 3)
    for number, driver in enumerate(earlier):
        one, other = await both_sides(driver, tmp_path / str(number), TOUR[:2])
        assert one == other
    one, other = await both_sides(last, tmp_path, TOUR)
    assert one == other
    assert len(set(one)) > len(PAGES), "the pages did not open"


async def test_a_view_that_hides_nothing_is_found_out(tmp_path):
    """One game is enough to show that the test above can fail."""
    game = games.load(games.DEFAULT)
    (driver,) = late_positions(game, 1)
    careless = Driver(replace(game.rules, conceal=lambda state, seat: None), driver.position)
    one, other = await both_sides(careless, tmp_path, TOUR)
    assert one != other
