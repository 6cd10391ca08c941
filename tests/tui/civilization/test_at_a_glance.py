"""What the table shows without a key: the race, a long list's end, and a battle's final board."""

import re

import pytest

from civboard.civilization.game import GAME
from civboard.kit.seats import Seat
from tests.civilization.scenes import BOTH, FOURTEEN_TECHS, TWO_GENERALS, duel, making, weak_village
from tests.civilization.table import Table
from tests.tui.civilization.positions import battle, driver_of
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL

BUILDERS = ["pottery", "writing", "currency", "masonry", "philosophy", "metalworking"]
THREE_GENERALS = TWO_GENERALS | {"a3": "general"}


def rich_city():
    table = Table(land=making(12, c3="Gw"), wonders=["colossus", "oracle", "stonehenge"])
    table.player("Ann", techs=BUILDERS, trade=20)
    table.player("Bo", techs=FOURTEEN_TECHS[:13], track=4, government="anarchy")
    return driver_of(table.player("Cy", track=19, coins=5, units=["infantry-1"]))


async def test_each_rival_has_a_line_beside_a_long_list(tmp_path):
    async with sit(rich_city(), tmp_path) as table:
        assert re.search(r"Bo +4 +13! +\d+ +0 +Anarchy", table.text)
        assert re.search(r"Cy +19! +0 +5 +1", table.text)
        assert "Near victory: Bo (2 techs), Cy (2 steps)." in table.prompt


async def test_the_tracks_stay_during_a_battle(tmp_path):
    async with sit(battle(), tmp_path, open_hands=True) as table:
        assert "Battle at I6" in table.text
        assert re.search(r"Cy +6 ", table.text)


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=str)
async def test_a_citys_list_never_hides_the_arts_or_its_end(size, tmp_path):
    async with sit(rich_city(), tmp_path, size) as table:
        for _ in range(3):
            assert re.search(r"0 +The arts.* p +End City Management", table.prompt)
            await table.press("down")
        await table.click("The arts")
        assert table.chosen[-1] == "arts"


async def test_the_smallest_zoom_shows_the_whole_world_of_five(tmp_path):
    driver = GAME.start([Seat(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")], 1, BOTH)
    while driver.decision.kind != "movement":
        driver.choose(GAME.decide(driver, "easy"))
    async with sit(driver, tmp_path, open_hands=True) as table:
        await table.press("z")
        assert re.match(r" +A  B .* Z  AA AB", table.lines[1])
        assert [line[:2] for line in table.lines[2:20]] == [f"{row:2}" for row in range(1, 19)]
        assert "Victory" in table.text


async def test_a_card_with_one_target_names_it_before_it_is_played(tmp_path):
    table = Table("start-of-turn").player("Ann", hand=["sabotage"], armies=["m13"])
    driver = driver_of(table.player("Bo", markers={"n14": "library"}))
    async with sit(driver, tmp_path, open_hands=True) as table:
        await table.press("up")
        assert re.search(r"Ann plays Sabotage .*N14", table.prompt)
        assert table.chosen == []


async def test_a_choice_that_runs_on_to_a_reveal_is_marked_first(tmp_path):
    """Saving a unit reveals nothing, but the village is explored before anybody is asked again."""
    table = Table("movement").player(
        "Ann", "china", armies=["h8"], markers=TWO_GENERALS, units=["mounted-1"]
    )
    weak_village(table, "h9").move("h8", "h9")
    while table.decision.kind != "save-unit":
        table.choose(table.offered[0])
    async with sit(driver_of(table), tmp_path, open_hands=True) as table:
        assert "no undo" in table.text
        await table.press("enter", "u")
        assert "Cannot undo: a village was explored" in table.prompt


async def test_passing_in_anarchy_asks_first(tmp_path):
    table = Table("start-of-turn").player("Ann", government="anarchy")
    async with sit(driver_of(table), tmp_path) as table:
        assert "Stay in Anarchy" in table.prompt
        await table.press("p")
        assert ("your capital would take no action" in table.prompt, table.chosen) == (True, [])
        await table.press("p")
        assert table.chosen == ["done"]


@pytest.mark.parametrize("size", [(160, 48), LARGE, SMALL], ids=str)
async def test_a_play_always_stands_under_its_own_units_heading(size, tmp_path):
    hand = ["infantry-1", "infantry-2", "mounted-2", "artillery-2", "artillery-3"]
    table = duel({"armies": ["h8", "h8"], "units": hand}, {"units": ["mounted-1", "mounted-3"]})
    driver = driver_of(table, "play:mounted-1:new-front")
    async with sit(driver, tmp_path, size, open_hands=True) as table:
        rows = [row for row in table.play.pointer.menu.rows if row.key.isdigit()]
        for _ in rows:
            listed = re.findall(r"(\w+ \d, \w+) ─|(\d+)!? +(?:Front|New)", table.prompt)
            heading = ""
            for unit, key in listed:
                heading = unit or heading
                assert not key or heading == next(row.section for row in rows if row.key == key)
            assert len(listed) > 2
            await table.press("down")


def last_play(**bo):
    """Ann's mounted unit of strength 3 is about to kill Bo's artillery, and to win 3 to 0."""
    ann = {"armies": ["h8", "d8"], "units": ["mounted-3"]}
    table = duel(ann, {"units": ["artillery-1"], **bo})
    return driver_of(table)


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=str)
async def test_a_battle_ends_on_its_final_board(size, tmp_path):
    async with sit(last_play(trade=5), tmp_path, size, open_hands=True) as table:
        await table.choose("play:mounted-3:front-1")
        assert "loot" in table.prompt
        for shown in (
            "Battle at H9",
            "Front 1",
            "H9: Ann wins the battle, 3 to 0",
            "lost Archer 1",
        ):
            assert shown in table.text


async def test_the_battle_that_wins_the_game_stays_on_the_table(tmp_path):
    table = Table("movement").player(
        "Ann", armies=["o14"], units=["mounted-3", "infantry-3"], markers=THREE_GENERALS
    )
    async with sit(driver_of(table.move("o14", "o15")), tmp_path, open_hands=True) as table:
        await table.press("enter", "escape")
        assert ("Game over" in table.text, "Front 2" in table.text) == (True, True)


async def test_the_final_board_outlasts_a_computers_choice_of_loot(tmp_path):
    ann = {"armies": ["h8", "d8"], "units": ["artillery-1"], "trade": 5}
    driver = driver_of(duel(ann, {"units": ["mounted-3"]}), controllers=(None, "easy"))
    async with sit(driver, tmp_path) as table:
        await table.computers()
        await table.choose("play:artillery-1:front-1")
        await table.computers()
        assert "Bo takes 3 trade from Ann" in " ".join(event.text for event in driver.events())
        assert ("from D8" in table.prompt, "lost Archer 1" in table.text) == (True, True)


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=str)
async def test_the_final_board_shares_the_room_with_a_map_that_is_needed(size, tmp_path):
    async with sit(last_play(), tmp_path, size, open_hands=True) as table:
        await table.choose("play:mounted-3:front-1")
        assert "from D8" in table.prompt
        assert ("lost Archer 1" in table.text, "Front 1" in table.text) == (True, False)
        await table.press("right")
        assert ("lost Archer 1" in table.text, "E8 · grassland" in table.text) == (False, True)


@pytest.mark.parametrize("size", [LARGE, SMALL], ids=str)
@pytest.mark.parametrize(
    ("option", "dial", "caption"),
    [
        ("research:masonry", "21 → 21", "First to a tech keeps all. Else coins keep 2."),
        ("research:currency", "21 → 2 ", "Research spends all trade. Coins keep 2."),
        ("pass", "21", "First to a tech keeps all. Else coins keep 2."),
    ],
)
async def test_greeces_dial_tells_its_ability_from_its_coins(option, dial, caption, size, tmp_path):
    table = Table("research", expansions=BOTH).player("Ann", "greece", trade=21, coins=2)
    driver = driver_of(table.player("Bo", techs=["currency"]), controllers=(None, "easy"))
    async with sit(driver, tmp_path, size) as table:
        await table.point_at([row.option and row.option.id for row in table.rows].index(option))
        assert dial in table.text
        assert caption in table.text


async def test_what_neither_the_figures_nor_their_phase_allow_is_listed_once(tmp_path):
    table = Table("movement").player("Ann", techs=["communism"], armies=["c4"])
    async with sit(driver_of(table), tmp_path, open_hands=True) as table:
        assert table.prompt.count("Communism: needs spy") == 1
