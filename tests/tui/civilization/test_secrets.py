"""Two games that differ only in a secret look the same to everybody else, on every page."""

import pytest

from tests.tui.civilization.positions import battle, driver_of, mid_game
from tests.tui.sitting import sit

WEAK = ["infantry-2", "mounted-1", "artillery-1"]
STRONG = ["infantry-2", "mounted-3", "artillery-3"]
PAGES = ["c", "right", "right", "escape", "t", "escape", "v", "escape", "l", "escape", "r", "r"]


async def frames(driver, folder, keys, seat):
    """What the screen shows after each key, when `seat` comes to look at their own hand."""
    folder.mkdir()
    async with sit(driver, folder) as table:
        seen = [table.text]
        for key in [*keys, *PAGES]:
            await table.press(key)
            seen.append(table.text)
        assert table.play.scene.view.seat == seat
    return seen


def before_an_attack(units):
    """Bo could attack Ann's armies."""
    return driver_of(mid_game("movement", units=units), "done", "move:i6")


def in_a_battle(units):
    """Bo has attacked, and Ann has played a unit that she has in both games."""
    driver = before_an_attack(units)
    driver.choose("square:g6")
    driver.choose(next(o.id for o in driver.decision.options if "infantry-2" in o.id))
    return driver


def after_research(tech):
    return driver_of(mid_game("research"), f"research:{tech}")


@pytest.mark.parametrize(
    ("position", "one", "other", "keys"),
    [
        (before_an_attack, WEAK, STRONG, ["h", "enter", "h", "enter", "escape", "G", "6"]),
        (in_a_battle, WEAK, STRONG, ["enter", "right"]),
        (after_research, "sailing", "masonry", ["enter", "right", "right", "right"]),
    ],
    ids=["unit-strengths", "battle-hand", "research"],
)
async def test_no_frame_depends_on_a_rivals_secret(tmp_path, position, one, other, keys):
    first = await frames(position(one), tmp_path / "one", keys, seat=1)
    assert first == await frames(position(other), tmp_path / "other", keys, seat=1)


async def test_their_owner_does_see_the_difference(tmp_path):
    first = await frames(battle(units=WEAK), tmp_path / "one", ["enter"], seat=0)
    second = await frames(battle(units=STRONG), tmp_path / "other", ["enter"], seat=0)
    assert first[1] != second[1]
