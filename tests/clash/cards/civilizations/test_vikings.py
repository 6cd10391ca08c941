import pytest

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import Mood, Row
from civboard.clash.rules import scoring, units
from civboard.clash.rules.supply import spare
from civboard.clash.state.pieces import FOUGHT
from tests.clash.cards.civilizations.scenes import attack, values
from tests.clash.table import Table

SEA = {"d3 d4 d5": "S"}


def vikings(*advances, land=None, facedown=(), **ann):
    table = Table(land=SEA | (land or {}), facedown=facedown)
    return table.player("Ann", "vikings", advances=["fishing", *advances], **ann)


@pytest.mark.card("shipcraft")
class TestShipcraft:
    def test_navigation_costs_no_food(self):
        table = vikings().choose("advance")
        assert table.ann.owns("navigation")

    def test_a_settler_becomes_a_ship_and_then_infantry(self):
        table = vikings("tactics", units={"d2": "settler"})
        table.choose("move").move("d2", "to:d3:shipcraft")
        assert (table.units("d3"), table.decision.kind) == (["ship"], Kind.TURN)
        table.choose("move").move("d3", "to:c3:shipcraft", "become:infantry")
        assert (table.units("d3"), table.units("c3")) == ([], ["infantry"])

    def test_a_sea_that_it_opens_is_not_listed_as_refused(self):
        assert not vikings(units={"d2": "settler"}).choose("move").decision.refused

    def test_infantry_needs_tactics_either_way(self):
        table = vikings(units={"d2": "infantry", "d4": "ship"}).choose("move")
        table.move("d4", "to:c3:shipcraft")
        assert (table.units("c3"), table.decision.kind) == (["settler"], Kind.TURN)

    def test_part_of_a_group_converts_and_carries_the_rest(self):
        table = vikings("tactics", units={"d2": "infantry infantry cavalry cavalry"})
        table.choose("move").move("d2", "to:d3:shipcraft", group="infantry cavalry cavalry")
        assert table.units("d3") == ["cavalry", "cavalry", "ship"]

    def test_too_few_ships_for_the_group(self):
        table = vikings("tactics", units={"d2": "infantry cavalry cavalry cavalry"})
        assert not table.choose("move").move("d2").offers("to:d3:shipcraft")

    def test_the_new_piece_must_be_in_the_supply(self):
        table = vikings(units={"d2": "settler " * 4, "d5": "ship " * 4}).choose("move")
        assert not table.move("d2").offers("to:d3:shipcraft")
        table = vikings(units={"d2": "settler " * 4, "d4": "ship"}).choose("move").move("d4")
        assert not table.offers("to:c3:shipcraft")

    def test_it_is_one_step_to_a_revealed_space_free_of_enemies(self):
        table = vikings("tactics", facedown=["e4"], units={"d4": "ship"})
        table.barbarians(["c4"], {"c3": "infantry"}).choose("move")
        assert [way for way in table.offered if "shipcraft" in way] == ["to:e3:shipcraft"]
        table = vikings(units={"d2": "settler"}).barbarians(units={"d3": "ship"})
        assert not table.choose("move").offers("to:d3:shipcraft")

    def test_passengers_land_with_their_last_ship_within_the_stacking_limit(self):
        units = {"d4": "ship infantry infantry", "c3": "infantry " * 2, "c4": "infantry " * 3}
        table = vikings("tactics", units=units).choose("move").move("d4")
        assert not table.offers("to:c4:shipcraft")
        table.choose("to:c3:shipcraft")
        assert table.units("c3") == ["infantry"] * 4 + ["settler"]

    def test_passengers_may_stay_on_another_ship(self):
        table = vikings(units={"d4": "ship ship settler"}).choose("move")
        table.move("d4", "to:c3:shipcraft", group="ship").pick()
        assert (table.units("d4"), table.units("c3")) == (["settler", "ship"], ["settler"])

    def test_a_mountain_stops_a_ship_that_became_a_settler(self):
        table = vikings(land={"c3": "M"}, units={"d4": "ship"}).choose("move", "to:c3:shipcraft")
        assert not table.offers("move")

    def test_infantry_from_a_forest_cannot_attack_as_a_ship(self):
        table = vikings("tactics", land={"c2": "F"}, units={"d2": "infantry"})
        table.barbarians(units={"d5": "ship"})
        table.choose("move", "to:c2", "move", "to:d3:shipcraft", "move")
        assert table.offers("to:d4")
        assert not table.offers("attack:d5")


@pytest.mark.card("longships")
class TestLongships:
    def test_a_ship_carries_three(self):
        table = vikings("warships", units={"d2": "settler " * 4, "d3": "ship"}).choose("move")
        assert table.move("d2", group="settler settler settler").offers("to:d3")
        table = vikings("warships", units={"d2": "settler " * 4, "d3": "ship"}).choose("move")
        assert not table.move("d2", group="settler " * 4).offers("to:d3")

    def test_a_ship_moves_again_after_a_battle(self):
        table = vikings("warships", units={"d3": "ship"}).barbarians(units={"d4": "ship"})
        attack(table, "d3", "d4", 6, 1).pass_until().choose("move", "to:d5")
        assert table.units("d5") == ["ship"]


@pytest.mark.card("marauders")
@pytest.mark.parametrize(
    ("units", "left"), [({"d5": "ship ship"}, 2), ({"d4": "ship"}, 3), ({"d5": "ship settler"}, 2)]
)
def test_marauders_take_one_resource_from_a_player_next_to_a_ship(units, left):
    table = vikings("trade-routes", units=units)
    table.player("Bo", cities=["d6", "c5"], wood=3, mood=1).turn_begins()
    if table.decision.kind == Kind.ROUTES:
        table.default()
    assert table.goods("Bo") == {"wood": left, "mood": 1}


@pytest.mark.card("marauders")
def test_the_raider_picks_the_pairing_and_the_victim_the_loss():
    table = vikings("trade-routes", units={"d5": "ship"})
    table.player("Bo", cities=["d6", "d7"], wood=1, ore=1).turn_begins()
    assert table.offers("route:d7:food")
    assert table.pick("route:d6:food:ship:d5").deciding == "Bo"
    assert table.choose("lose:ore").goods("Bo") == {"wood": 1}


@pytest.mark.card("runestones")
class TestRunestones:
    def battle(self, *barbarian_dice):
        table = vikings("tactics", "rituals", units={"d2": "infantry infantry"})
        return attack(
            table.barbarians(units={"c2": "infantry infantry"}), "d2", "c2", "1 1", *barbarian_dice
        )

    def test_two_losses_turn_an_obelisk_into_a_point(self):
        table = self.battle("6 6").choose("yes")
        assert scoring.by_row(table.state, table.ann)[Row.OBJECTIVES] == 1
        assert spare(table.state, 0, "obelisk") == 4

    def test_one_loss_is_not_enough(self):
        assert self.battle("6 1").choose("retreat").decision.kind == Kind.TURN


@pytest.mark.card("cnut")
class TestCnut:
    @pytest.mark.parametrize(("where", "points"), [("d2", 0), ("c4", 1.5), ("c5", 0)])
    def test_king_of_the_north(self, where, points):
        table = vikings(leader="cnut", cities=["d2", "c4"], units={where: "leader"})
        assert scoring.by_row(table.state, table.ann)[Row.PIECES] == 2 + points

    def test_danegeld_is_the_turns_taxation_without_its_mood(self):
        table = vikings("taxation", leader="cnut", units={"d2": "leader"}, mood=1)
        table.choose("use:cnut").pick("gain:ore")
        assert (table.goods(), table.state.actions) == ({"mood": 1, "ore": 1}, 2)
        assert table.city("d2").activations == 1
        assert not table.offers("use:taxation")
        assert not table.offers("use:cnut")

    @pytest.mark.parametrize(("advance", "city"), [("taxation", ""), ("bartering", "happy")])
    def test_danegeld_needs_taxation_and_a_happy_city(self, advance, city):
        table = vikings(advance, leader="cnut", cities={"d2": city}, units={"d2": "leader"})
        assert not table.offers("use:cnut")


@pytest.mark.card("erik")
class TestErik:
    def test_discoverer_marks_each_region_once(self):
        table = vikings(leader="erik", units={"d4": "ship leader"}, culture=2)
        table.choose("use:erik:discover")
        assert not table.offers("use:erik:discover")
        table.choose("move").move("d4", "to:d5").pass_until().choose("use:erik:discover")
        assert scoring.by_row(table.state, table.ann)[Row.OBJECTIVES] == 2
        assert (table.goods(), table.state.actions) == ({}, 0)

    def test_ashore_he_does_neither(self):
        table = vikings("tactics", leader="erik", units={"d2": "leader"}, culture=1)
        assert not [option for option in table.offered if "erik" in option]

    def test_colonizer_lands_for_no_action_and_may_attack(self):
        table = vikings("tactics", leader="erik", units={"d4": "ship leader settler"})
        table.barbarians(["c3"]).choose("use:erik:land")
        assert not table.allows("unit:settler")
        table.default().choose("attack:c3")
        assert (table.units("c3"), table.city("c3").owner) == (["leader", "settler"], 0)
        assert (table.decision.kind, table.state.actions) == (Kind.TURN, 3)

    def test_units_that_are_stopped_for_the_turn_stay_aboard(self):
        table = vikings("tactics", leader="erik", units={"d4": "ship leader settler"})
        table.edit(lambda state: units.mark(state, state.units[-1:], FOUGHT))
        table.choose("use:erik:land", "to:c3")
        assert (table.units("c3"), table.units("d4")) == (["leader"], ["settler", "ship"])


@pytest.mark.card("ragnar")
class TestRagnar:
    @pytest.mark.parametrize(("city", "gold"), [("", 3), ("angry", 1)])
    def test_plunderer(self, city, gold):
        table = vikings("tactics", leader="ragnar", units={"d2": "leader"})
        attack(table.player("Bo", cities={"c2": city}), "d2", "c2")
        assert (table.goods(), table.city("c2").mood) == ({"gold": gold}, Mood.ANGRY)

    @pytest.mark.parametrize(
        ("start", "there", "value"), [("d3", "ship leader", 4), ("d2", "leader", 2)]
    )
    def test_viking(self, start, there, value):
        table = vikings("tactics", leader="ragnar", units={start: there})
        attack(table.barbarians(units={"c2": "infantry"}), start, "c2", "2E 2E", group="leader")
        assert values(table) == [value, 2]


@pytest.mark.card("cnut")
def test_danegeld_works_with_taxation_from_the_great_library():
    table = vikings(leader="cnut", cities={"d2": "happy great-library"}, units={"d2": "leader"})
    table.choose("use:great-library", "advance:taxation", "use:cnut").pick("gain:ore")
    assert table.goods() == {"ore": 1}
