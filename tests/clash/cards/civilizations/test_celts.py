import pytest

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import BARBARIANS, Row
from civboard.clash.rules import scoring
from tests.clash.cards.civilizations.scenes import attack, values
from tests.clash.table import Table


def celts(*advances, land="", **ann):
    return Table(land=land).player("Ann", "celts", advances=advances, **ann)


@pytest.mark.card("tribal-warfare")
class TestTribalWarfare:
    @pytest.mark.parametrize(
        ("cities", "bonus"), [(["d6", "a2"], 1), (["d6", "c3", "e3", "c4", "e4"], 4)]
    )
    def test_barbarian_cities_within_two_add_up_to_four(self, cities, bonus):
        table = celts("tactics", units={"d3": "infantry"}).player("Bo", units={"d4": "infantry"})
        assert values(attack(table.barbarians(cities), "d3", "d4", "1 1")) == [1 + bonus, 1]

    def test_not_against_barbarians(self):
        table = celts("tactics", units={"d3": "infantry"}).barbarians(["d4"], {"d4": "infantry"})
        assert values(attack(table, "d3", "d4", "1 1")) == [1, 1]


@pytest.mark.card("tribal-allies")
class TestTribalAllies:
    def test_an_action_spawns_barbarians_once_a_turn(self):
        table = celts("draft").choose("use:tribal-allies", "space:d4", "add:d4:cavalry")
        assert (table.city("d4").owner, table.units("d4")) == (BARBARIANS, ["cavalry", "infantry"])
        assert table.state.actions == 2
        assert not table.offers("use:tribal-allies")

    def test_one_food_holds_any_armies_and_their_cities_are_still_reinforced(self):
        table = celts("draft", food=1).barbarians(["d4"], {"d4": "infantry", "b2": "infantry"})
        table.event("great-artist").choose("yes").pick("hold:d4").pass_until()
        assert (table.units("d4"), table.units("b2")) == (["infantry"] * 2, [])


@pytest.mark.card("druidic-influence")
class TestDruidicInfluence:
    def marked(self):
        table = celts("priesthood", "tactics", units={"d2": "infantry"}).barbarians(["d3", "c2"])
        return table.dice(5).choose("influence", "influence:d3:settlement:d2")

    def points(self, table):
        return scoring.by_row(table.state, table.ann)[Row.OBJECTIVES]

    def test_a_mark_is_a_point_and_the_turns_success(self):
        table = self.marked()
        assert (self.points(table), table.city("d3").owner) == (1, BARBARIANS)
        assert not table.offers("influence")

    def test_a_city_is_marked_once(self):
        table = self.marked().choose("end-turn", "end-turn").dice(5).choose("influence")
        assert table.city("c2").notes == table.city("d3").notes == ("druidic-influence",)

    def test_the_mark_goes_when_a_player_takes_the_city(self):
        assert self.points(attack(self.marked(), "d2", "d3")) == 0


@pytest.mark.card("tribal-trade")
@pytest.mark.parametrize(("mood", "goods"), [("", {"food": 1}), ("angry", {})])
def test_tribal_trade_pays_only_food_from_calm_barbarians(mood, goods):
    table = celts("trade-routes", "currency", units={"d2": "settler"}).barbarians({"d4": mood})
    assert table.turn_begins().goods() == goods


@pytest.mark.card("boudica")
class TestBoudica:
    @pytest.mark.parametrize(("theirs", "value"), [("siegecraft", 4), ("tactics", 2)])
    def test_fearless(self, theirs, value):
        table = celts("tactics", leader="boudica", units={"d3": "leader"})
        table.player("Bo", advances=[theirs], units={"d4": "infantry"})
        assert values(attack(table, "d3", "d4", "2E 2E")) == [value, 2]

    def test_great_numbers(self):
        table = celts(leader="boudica", food=1, units={"d4": "leader settler"})
        table.choose("found", "yes")
        assert (table.units("d4"), table.goods()) == (["leader", "settler"], {})

    def test_the_settler_must_be_with_her(self):
        table = celts(leader="boudica", food=1, units={"d3": "leader", "d4": "settler"})
        assert table.choose("found").decision.kind == DecisionKind.TURN


@pytest.mark.card("vercingetorix")
class TestVercingetorix:
    def test_warrior_people(self):
        units = {"d3": "leader", "d2": "settler settler", "d1": "settler"}
        table = celts("tactics", leader="vercingetorix", units=units)
        assert values(attack(table.barbarians(units={"d4": "infantry"}), "d3", "d4", "2E 2E")) == [
            4,
            2,
        ]

    def test_swift_levy_places_units_next_to_a_full_city_with_no_penalty(self):
        units, land = {"d2": "leader infantry infantry infantry"}, {"c1 d1 e1": "S", "d3": "M"}
        table = celts("tactics", land=land, leader="vercingetorix", units=units, gold=2)
        table.barbarians(units={"e2": "infantry"}).choose("recruit").pick("unit:infantry")
        assert sorted(table.offered) == ["space:c2", "space:d3"]
        assert table.choose("space:d3", "move").offers("from:d3")

    def test_not_for_the_recruit_that_brings_him(self):
        table = celts(gold=2, mood=1, culture=1).choose("recruit")
        table.pick("unit:leader", "unit:infantry", then=["leader:vercingetorix"])
        assert table.units("d2") == ["infantry", "leader"]


@pytest.mark.card("viriatus")
class TestViriatus:
    def second_round(self, enemies, *faces):
        table = celts("tactics", leader="viriatus", mood=2, units={"d3": "leader"})
        table.player("Bo", units={"d4": enemies})
        return attack(table, "d3", "d4", *faces).choose("fight-on", "yes")

    def test_pushing_out_the_last_enemy_wins(self):
        table = self.second_round("infantry settler", "2E 2E").choose("space:d5")
        assert (table.units("d4"), table.units("d5")) == (["leader"], ["infantry"])
        assert (table.state.battles[0].winner, table.goods()) == (0, {})

    def test_a_unit_pushed_onto_the_way_back_bars_a_retreat(self):
        table = self.second_round("infantry cavalry", "2E 2E 2E", "2E 2E", "6 2E")
        table.choose("unit:cavalry:fought", "space:d3")
        assert (len(values(table)), table.units("d4")) == (6, ["leader"])

    def loyal(self, space, *advances):
        table = Table().player("Ann", "rome", advances=["tactics"], units={"d3": "infantry"})
        table.player(
            "Bo",
            "celts",
            advances=advances,
            leader="viriatus",
            units={space: "leader"},
            hand=["high-morale"],
        )
        return attack(table.barbarians(units={"d4": "infantry"}), "d3", "d4", "2E 2E")

    def test_loyalty_lays_a_card_for_barbarians(self):
        table = self.loyal("d6", "tactics").choose("tactic:high-morale")
        assert (values(table), table.bo.hand["action"]) == ([2, 4], ())

    @pytest.mark.parametrize("scene", [("d7", "tactics"), ("d6",)])
    def test_loyalty_needs_him_within_two_and_tactics(self, scene):
        assert self.loyal(*scene).decision.kind == DecisionKind.RETREAT


@pytest.mark.card("vercingetorix")
def test_vercingetorix_has_left_when_his_successor_is_placed():
    there = {"d2": "leader infantry infantry infantry"}
    table = celts("draft", leader="vercingetorix", units=there, mood=2, culture=1)
    table.choose("recruit").pick("unit:leader", "unit:infantry:draft")
    assert table.decision.kind == DecisionKind.LEADER
    table.choose("leader:boudica", "space:d3")
    assert (table.units("d2").count("leader"), table.units("d3")) == (1, ["infantry"])


@pytest.mark.card("vercingetorix")
def test_his_city_keeps_room_for_his_successor():
    there = {"d2": "leader infantry infantry infantry"}
    table = celts(leader="vercingetorix", units=there, mood=1, culture=1, food=1, ore=1)
    table.choose("recruit").pick("unit:leader", "unit:infantry")
    assert table.offers("space:d3") and not table.offers("space:d2")
