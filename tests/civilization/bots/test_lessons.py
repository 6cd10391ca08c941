"""The corrections that `hard` and `master` have learned, and where they apply."""

import json

import pytest

from civboard.civilization.bots import lessons
from civboard.civilization.bots.lessons import Circumstances
from tests.civilization.table import Table

NEUTRAL = Circumstances(1, *[0] * (len(Circumstances._fields) - 1))


@pytest.fixture
def teach(monkeypatch):
    def teach(trait, **points):
        row = [points.get(name, 0) for name in Circumstances._fields]
        monkeypatch.setattr(lessons, "table", lambda: {trait: row})

    return teach


def racing(**more):
    techs = ["pottery", "code-of-laws", "democracy"]
    return Table("research").player("Ann", techs=techs, trade=6, **{"coins": 8} | more).player("Bo")


def test_a_lesson_counts_by_how_much_of_its_trait_and_circumstance_there_is(teach):
    teach("rushing", always=1, trade=-4)
    assert lessons.correction({"rushing": 2, "build": 1}, NEUTRAL._replace(trade=0.5)) == -2


@pytest.mark.parametrize(("level", "heeds"), [("hard", True), ("normal", False)])
def test_only_an_expert_heeds_a_lesson(teach, plays, level, heeds):
    teach("tech:masonry", always=500)
    assert (plays(racing(), level) == ["research:masonry"]) == heeds


def test_lessons_are_not_heeded_on_another_road(teach, plays):
    teach("tech:masonry", always=500)
    assert plays(racing(coins=0, track=19, culture=20), "hard") != ["research:masonry"]


def test_lessons_are_not_heeded_at_a_larger_table(teach, plays):
    teach("tech:masonry", always=500)
    assert plays(racing(coins=12).player("Cy"), "hard") != ["research:masonry"]


@pytest.mark.parametrize("expansions", [(), ("fame-and-fortune", "wisdom-and-warfare")])
def test_no_lesson_outweighs_the_fifteenth_coin(plays, expansions):
    table = Table(expansions=expansions)
    table.player("Ann", techs=["pottery", "writing", "democracy"], trade=6, coins=14).player("Bo")
    plays(table, "master")
    assert table.game.result.winners == (0,)


def test_every_lesson_names_a_known_circumstance():
    written = json.loads(lessons.FILE.read_text(encoding="utf-8"))
    assert {name for lesson in written.values() for name in lesson} == {*Circumstances._fields}
