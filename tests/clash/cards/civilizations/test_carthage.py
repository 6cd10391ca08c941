import pytest

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import BARBARIANS
from civboard.clash.queries import goals
from civboard.clash.rules import pirates
from civboard.clash.rules.odds import attack_odds
from tests.clash.cards.civilizations.scenes import attack, bos_turn, values
from tests.clash.table import Table, sp

PORT = {"d2": "happy port:d3"}


def carthage(*advances, land=None, **ann):
    table = Table(land={"d3 d4 d5": "S"} | (land or {}))
    return table.player("Ann", "carthage", advances=advances, **ann)


@pytest.mark.card("warbeasts")
class TestWarbeasts:
    def test_at_least_one_food_is_replaced_by_gold_or_culture(self):
        table = carthage("husbandry", food=2, gold=1, culture=1).choose("recruit")
        table.pick("unit:elephant:warbeasts", then=["pay?"])
        ways = ["pay:1-food+1-culture", "pay:1-food+1-gold", "pay:1-gold+1-culture"]
        assert sorted(table.offered) == ways

    def test_that_holds_for_each_elephant(self):
        table = carthage("husbandry", "storage", food=4, gold=1).choose("recruit")
        assert not table.allows("unit:elephant:warbeasts", "unit:elephant:warbeasts")


@pytest.mark.card("hegemony")
class TestHegemony:
    def test_a_ship_founds_a_city_and_its_passengers_are_done_moving(self):
        table = carthage("cartography", units={"d4": "ship settler"})
        table.choose("use:hegemony", "space:c3").default()
        assert (table.city("c3").owner, table.units("c3"), table.units("d4")) == (
            0,
            ["settler"],
            [],
        )
        assert table.state.actions == 2
        assert not table.offers("move")

    def test_the_usual_site_rules_hold(self):
        table = carthage("cartography", land={"c3": "B"}, units={"d4": "ship"})
        table.barbarians(units={"e3": "infantry"}).choose("use:hegemony")
        assert table.offered == ["space:c4", "space:e4"]

    def test_passengers_without_transport_die(self):
        units = {"d4": "ship infantry infantry", "c3": "cavalry " * 3}
        table = carthage("cartography", units=units).choose("use:hegemony", "space:c3").default()
        assert (table.units("c3"), table.units("d4")) == (["cavalry"] * 3 + ["infantry"], [])


def allied(*advances, ships="ship", there="ship", **ann):
    """Ann's ships have joined the pirates at D4, and she has two actions left."""
    ann["units"] = {"d3": ships} | ann.get("units", {})
    return carthage("navigation", *advances, **ann).barbarians(units={"d4": there})


def join(table):
    table.choose("move").move("d3", "to:d4")
    return table.pass_until()


@pytest.mark.card("pirate-allies")
class TestPirateAllies:
    def test_ships_may_pass_join_or_attack(self):
        assert sorted(allied().choose("move").offered) == ["attack:d4", "to:d4", "to:d5"]

    def test_control_follows_position(self):
        table = join(allied())
        assert (table.units("d4", 0), pirates.blocked_sea(table.state)) == (["ship"] * 2, set())
        table.choose("move").move("d4", "to:d5", group="ship")
        assert (table.units("d4", BARBARIANS), table.units("d5", 0)) == (["ship"], ["ship"])

    def test_a_pirate_moves_only_with_a_piece_of_her_colour(self):
        table = join(allied()).choose("move")
        assert not table.allows("unit:ship:borrowed")
        table.pick("unit:ship:borrowed", "unit:ship", then=["to:d5"])
        assert table.units("d5", 0) == ["ship"] * 2

    def test_land_units_board_a_pirate_and_sail_it(self):
        table = carthage("navigation", units={"c3": "settler"}).barbarians(units={"d4": "ship"})
        table.choose("move", "to:d4").move("d4", "to:d5")
        assert table.units("d5", 0) == ["settler", "ship"]
        table.choose("move").move("d5", "to:d6", group="settler")
        assert table.units("d5", BARBARIANS) == ["ship"]

    def test_four_ships_at_most_share_a_space(self):
        table = allied(ships="ship " * 3, there="ship ship").choose("move").move("d3")
        assert not table.offers("to:d4")
        assert table.offers("attack:d4")

    def test_pirates_die_first_and_give_the_enemy_no_reward(self):
        table = join(allied().player("Bo", units={"d5": "ship"}))
        bos_turn(table).dice(5, "2 2").choose("move", "attack:d4")
        assert [u.borrowed for u in table.state.units_of(0)] == [False]
        assert table.choose("retreat").goods("Bo") == {}

    def test_a_move_in_place_attacks_them(self):
        table = join(allied()).dice(5, 1).choose("move")
        table.move("d4", "attack:d4:pirate-allies", group="ship").pass_until()
        assert (table.units("d4"), table.ann.goods["gold"]) == (["ship"], 1)

    def test_the_odds_of_that_attack_are_those_of_one_ship_against_one(self):
        state = join(allied()).state
        own = [unit for unit in state.units if not unit.borrowed]
        odds = attack_odds(state, 0, own, sp("d4"))
        # Each hits on 2 faces of 6: 2/9 to win, 2/9 to lose and 1/9 that both sink.
        assert odds[:3] == pytest.approx((2 / 5, 1 / 5, 2 / 5))

    def test_after_a_retreat_in_place_they_are_allies_again(self):
        table = join(allied()).dice(1, 1).choose("move")
        table.move("d4", "attack:d4:pirate-allies", "retreat", group="ship")
        assert table.units("d4", 0) == ["ship"] * 2

    def test_ships_already_there_join_an_attack(self):
        table = join(allied(units={"d5": "ship"}))
        assert values(attack(table, "d5", "d4", "2 2", 3)) == [4, 3]

    def test_a_pirate_that_carries_her_units_may_be_attacked(self):
        table = carthage("navigation", units={"c3": "settler", "d3": "ship"}).dice(5, 1)
        table.barbarians(units={"d4": "ship"}).choose("move").move("c3", "to:d4").move("d3")
        assert not table.decision.find("attack:d4").unwise
        assert table.choose("attack:d4").pass_until().units("d4", 0) == ["settler", "ship"]

    def test_after_that_attack_her_own_ships_must_carry_them(self):
        table = carthage("navigation", units={"c3": "settler " * 3, "d4": "ship"}).dice(5, 1)
        table.barbarians(units={"d4": "ship"}).choose("move")
        table.move("c3", "to:d4", group="settler " * 3).pass_until()
        table.choose("move").move("d4", group="ship")
        option = table.decision.find("attack:d4:pirate-allies")
        assert option.unwise and "you lose 1 of those aboard" in option.detail
        assert table.choose(option.id).pass_until().units("d4") == ["settler", "settler", "ship"]

    def test_no_retreat_into_a_full_space(self):
        table = allied(ships="ship ship", there="ship ship", units={"d5": "ship ship"})
        table.barbarians(units={"d3": "ship"}).dice("1 1 1 1", 1, "6 6 6 6", 1)
        table.choose("move").move("d5", "to:d4").pass_until()
        table.choose("move").move("d4", "attack:d3", group="ship ship").pass_until()
        assert len(values(table)) == 4

    @pytest.mark.parametrize(("answer", "rolls"), [("share", 0), ("attack", 2)])
    def test_a_new_ship_shares_or_attacks(self, answer, rolls):
        table = carthage("navigation", cities=PORT, wood=2).barbarians(units={"d3": "ship"})
        table.dice(6, 1).choose("recruit", answer)
        assert (len(values(table)), len(table.units("d3", 0))) == (rolls, 1 if rolls else 2)

    def test_new_ships_that_would_be_too_many_must_attack_and_cannot_retreat(self):
        table = carthage("navigation", cities=PORT, wood=2).barbarians(units={"d3": "ship " * 4})
        table.dice("1 1 1 1 1", "1 2 1 1 1").choose("recruit")
        assert (values(table), table.units("d3", 0)) == ([1, 4, 1, 5], [])

    def test_an_event_takes_a_pirate_as_one_of_her_units(self):
        table = allied(food=2, tracker=1).top("event", "epidemic")
        join(table).choose("advance", "advance:storage")
        assert table.units("d4") == []

    def test_a_pirate_founds_a_city_by_hegemony(self):
        table = join(allied("cartography")).choose("use:hegemony", "space:c3", "unit:ship:borrowed")
        assert table.city("c3")
        assert [unit.borrowed for unit in table.state.units] == [False]

    def test_pirates_form_trade_routes(self):
        table = join(allied("trade-routes").player("Bo", cities=["c4", "e4"]))
        bos_turn(table).choose("end-turn")
        assert table.ann.goods["food"] == 2

    def test_the_icon_does_nothing_while_she_controls_all_four(self):
        table = carthage("navigation", units={"c3": "settler"}, tracker=1, food=2, mood=1)
        table.barbarians(units={"d4": "ship " * 4}).top("event", "meeting-of-academics")
        table.choose("move", "to:d4").pass_until().choose("advance", "advance:warships")
        assert [unit.space for unit in table.state.units_of(0)] == [sp("d4")] * 5
        assert (table.decision.kind, table.ann.goods["mood"]) == (DecisionKind.TURN, 1)


@pytest.mark.card("carthage-mercenaries")
class TestMercenaries:
    def test_one_drafted_unit_which_may_be_a_ship_paid_in_gold(self):
        table = carthage("draft", cities=PORT, gold=2).choose("recruit")
        assert not table.allows("unit:infantry:draft", "unit:ship:draft")
        table.pick("unit:ship:draft")
        assert (table.units("d3"), table.goods()) == (["ship"], {"gold": 1})

    def test_a_ship_needs_a_port(self):
        assert not carthage("draft", gold=2).choose("recruit").offers("unit:ship:draft")

    def test_gold_pays_the_dearer_draft_but_not_the_leaders_mood(self):
        table = carthage("draft", "civil-liberties", cities=PORT, gold=3, mood=3, culture=1)
        table.choose("recruit").pick("unit:ship:draft", "unit:leader", then=["pay?"])
        assert table.offered == [
            "pay:3-mood+1-culture",
            "pay:1-gold+2-mood+1-culture",
            "pay:2-gold+1-mood+1-culture",
        ]


@pytest.mark.card("hannibal")
class TestHannibal:
    def test_strategist_turns_six_into_two_in_round_one(self):
        table = Table().player(
            "Ann",
            "rome",
            advances=["steel-weapons"],
            ore=1,
            hand=["high-morale"],
            units={"d3": "cavalry"},
        )
        table.player("Bo", "carthage", leader="hannibal", units={"d4": "leader infantry"})
        attack(table, "d3", "d4", "2C", "2E 2E", "2C", "2E 2E")
        table.choose("yes", "tactic:high-morale", "fight-on")
        table.pass_until()
        assert values(table)[:3:2] == [2 + 2, 2 + 4]

    @pytest.mark.parametrize(("beast", "goes_on"), [("elephant", True), ("cavalry", False)])
    def test_at_the_gates(self, beast, goes_on):
        units = {"d2": f"leader infantry {beast}"}
        table = carthage("tactics", land={"c2": "M"}, leader="hannibal", units=units)
        table.choose("move").move("d2", "to:c2")
        assert table.offers("move") is goes_on
        assert all(unit.marks for unit in table.state.units) is not goes_on


@pytest.mark.card("hanno")
class TestHanno:
    def test_navigator_is_a_free_and_last_move_with_him_aboard(self):
        table = carthage("cartography", leader="hanno", units={"d3": "ship ship leader"})
        table.choose("use:hanno").pick("unit:ship", then=["to:d5"])
        assert (table.units("d5"), table.state.actions) == (["leader", "ship"], 3)
        assert table.goods() == {"ideas": 1}
        assert not table.offers("use:hanno")
        assert table.choose("move").decision.place == sp("d3")

    def test_ships_that_have_moved_cannot(self):
        table = carthage(leader="hanno", units={"d3": "ship leader"}).choose("move", "to:d4")
        assert not table.offers("use:hanno")

    def test_fleet_commander(self):
        table = carthage(land={"c2": "S"}, leader="hanno", units={"d3": "ship leader"})
        assert values(attack(table.barbarians(units={"d4": "ship"}), "d3", "d4", "2 2")) == [4, 2]


@pytest.mark.card("dido")
class TestDido:
    @pytest.mark.parametrize("way", ["use:dido", "found"])
    def test_founder(self, way):
        table = carthage(leader="dido", units={"c3": "leader settler"}).choose(way)
        assert (table.city("c3").owner, table.state.actions) == (0, 3)

    @pytest.mark.parametrize("way", ["use:dido", "use:hegemony"])
    def test_founder_by_hegemony(self, way):
        table = carthage("cartography", leader="dido", units={"d4": "leader ship"})
        table.choose(way, "space:c3").default()
        assert (table.city("c3").owner, table.state.actions) == (0, 3)

    def test_under_another_civilization_she_has_no_hegemony(self):
        table = Table(land={"d4": "S"}, variants=["alternate-history"], expansion=True)
        table.player(
            "Ann", "rome", advances=["cartography"], leader="dido", units={"d4": "leader ship"}
        )
        assert not table.offers("use:dido")

    def test_a_settler_elsewhere_takes_its_action(self):
        table = carthage(leader="dido", units={"d2": "leader", "c3": "settler"})
        assert not table.offers("use:dido")
        assert table.choose("found").state.actions == 2

    def test_sacrifice_forces_a_retreat_and_scores_for_nobody(self):
        table = Table().player("Ann", "rome", advances=["tactics"], units={"d6": "infantry"})
        table.player("Bo", "carthage", leader="dido", units={"d7": "leader"})
        attack(table, "d6", "d7", "2E", "2E").choose("no")
        assert values(table) == [2, 4]
        assert (table.units("d6"), table.units("d7")) == (["infantry"], ["infantry"])
        assert (table.bo.leader, table.ann.awards) == ("", ())

    def test_sacrifice_turns_barbarians_back(self):
        table = carthage(leader="dido", units={"d2": "leader"}).barbarians(units={"c2": "infantry"})
        table.dice("2E 2E").event("great-artist").choose("no")
        assert (table.units("c2", BARBARIANS), table.units("d2", 0)) == (["infantry"], ["infantry"])


@pytest.mark.card("pirate-allies", "goal-great-navy")
def test_controlled_pirates_are_ships_for_objectives():
    table = join(allied())
    assert goals.progress(table.state, 0, "goal-great-navy").met
