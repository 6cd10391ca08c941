import pytest

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import BARBARIANS, Mood, Row
from civboard.clash.rules import scoring
from civboard.clash.rules.supply import spare
from civboard.clash.state.player import Captive
from tests.clash.cards.civilizations.scenes import attack, hits
from tests.clash.table import Table


def aztecs(*advances, captives=0, land="", **ann):
    table = Table(land=land).player("Ann", "aztecs", advances=advances, **ann)
    held = (Captive(BARBARIANS, "infantry"),) * captives
    return table.edit(lambda state: setattr(state.players[0], "captives", held))


@pytest.mark.card("captives")
class TestCaptives:
    def test_it_comes_with_tactics_for_one_cube(self):
        table = aztecs(food=2).choose("advance", "advance:tactics")
        assert (table.ann.owns("captives"), table.ann.tracker) == (True, 2)

    def test_borrowed_tactics_does_not_bring_it(self):
        table = aztecs(cities={"d2": "great-library"}).choose(
            "use:great-library", "advance:tactics"
        )
        assert not table.ann.owns("captives")

    def won(self, captives=0):
        table = aztecs("tactics", captives=captives, units={"d3": "infantry " * 3})
        table.player("Bo", leader="darius", units={"d4": "leader infantry cavalry settler"})
        return attack(table, "d3", "d4", "6 6 6", "2E 2E 2E")

    def test_killed_army_units_score_and_stay_out_of_the_supply(self):
        table = self.won()
        assert [item.id for item in table.decision.picking.items] == [
            "unit:infantry",
            "unit:cavalry",
        ]
        table.default()
        assert scoring.by_row(table.state, table.ann)[Row.OBJECTIVES] == 1
        assert (spare(table.state, 1, "infantry"), spare(table.state, 1, "cavalry")) == (15, 3)

    def test_four_at_most(self):
        table = self.won(captives=3)
        assert table.allows()
        assert not table.allows("unit:infantry", "unit:cavalry")

    def test_none_without_a_win(self):
        table = aztecs("tactics", units={"d3": "infantry"}).barbarians(units={"d4": "infantry"})
        assert attack(table, "d3", "d4", "6 6").decision.kind == Kind.TURN


@pytest.mark.card("human-sacrifice")
class TestHumanSacrifice:
    def test_a_cancelled_event_has_no_icon_and_the_tracker_refills_once(self):
        table = aztecs("tactics", "rituals", captives=2, food=2, tracker=1)
        table.top("event", "migration", "migration", "plague").choose("advance", "advance:storage")
        table.choose("no", "no")
        assert table.state.decks["event"].discards[:2] == ("migration", "migration")
        assert (table.ann.captives, table.ann.goods["gold"], table.ann.tracker) == ((), 0, 3)

    def test_with_the_great_mausoleum_each_new_draw_is_a_new_choice(self):
        table = aztecs("tactics", "rituals", captives=1, cities={"d2": "great-mausoleum"})
        table.event("migration").choose("no")
        assert (table.offered, table.goods()) == (["draw", "take:migration"], {})

    def test_a_captive_pays_as_mood_or_culture(self):
        table = aztecs("tactics", "rituals", captives=2).choose("recruit", "leader:marqzen")
        assert (table.units("d2"), table.ann.captives) == (["leader"], ())
        assert spare(table.state, BARBARIANS, "infantry") == 20


@pytest.mark.card("aztec-gold")
def test_aztec_gold_turns_one_good_for_each_adjacent_mountain():
    table = aztecs("arts", land={"c3 e4 d4": "M"}, units={"d4": "settler"}, wood=2, mood=1)
    table.choose("found")
    assert table.allows()
    assert not table.allows("turn:wood", "turn:wood", "turn:mood")
    assert table.pick("turn:wood", "turn:mood").goods() == {"wood": 1, "gold": 3}


@pytest.mark.card("tribute-empire")
class TestTributeEmpire:
    def test_enemy_cities_within_two_yield_their_terrain(self):
        table = aztecs("voting", land={"d4 d5": "M", "c2": "F"})
        table.player("Bo", cities={"d4": "angry", "d5": ""}, units={"d4": "infantry"})
        table.barbarians(["c2"], {"c2": "infantry"}).choose("collect")
        assert not table.offers("take:d5:ore")
        assert not table.offers("take:c2:captive")
        assert not table.allows("take:d4:ore", "take:c2:wood", "take:d2:food")
        assert table.pick("take:d4:ore", "take:c2:wood").goods() == {"ore": 1, "wood": 1}

    def test_a_barbarian_city_gives_a_captive_instead_while_there_is_room(self):
        table = aztecs("voting", "tactics", captives=3)
        table.barbarians(["d4", "c2"], {"d4": "infantry cavalry", "c2": "infantry"})
        table.choose("collect")
        assert not table.allows("take:d4:captive", "take:d4:food")
        assert not table.allows("take:d4:captive", "take:c2:captive")
        table.pick("take:d4:captive", then=["unit:cavalry"])
        assert (table.units("d4"), len(table.ann.captives), table.goods()) == (["infantry"], 4, {})

    def test_focused_collection_takes_no_more_captives_than_there_are_units(self):
        table = aztecs(
            "voting", "tactics", cities={"d2": "happy temple"}, hand=["focused-collection"]
        )
        table.barbarians(["d4"], {"d4": "infantry infantry"})
        table.choose("collect", "play:focused-collection")
        assert table.allows(*["take:d4:captive"] * 2)
        assert not table.allows(*["take:d4:captive"] * 3)


def led_by(leader, *advances, **ann):
    ann = {"cities": {"d2": "happy", "f4": ""}, "units": {"d2": "leader"}} | ann
    return aztecs("tactics", *advances, leader=leader, **ann)


@pytest.mark.card("acamapichtli")
class TestAcamapichtli:
    def test_growth_pays_any_two_resources_of_a_building_here(self):
        table = led_by("acamapichtli", captives=1, ore=1).choose("construct")
        assert table.city("d2").has("fortress")
        assert (table.goods(), table.ann.captives) == ({}, ())

    def test_growth_pays_for_a_wonder(self):
        table = led_by(
            "acamapichtli",
            "engineering",
            "siegecraft",
            captives=4,
            ore=4,
            culture=5,
            hand=["great-wall"],
        )
        table.choose("wonder", "build:great-wall")
        assert (table.ann.wonders, table.goods(), table.ann.captives) == (("great-wall",), {}, ())

    def test_tribute_is_one_free_collect(self):
        table = led_by("acamapichtli", mood=4).choose("use:acamapichtli").default()
        assert (table.goods(), table.state.actions) == ({"mood": 2, "food": 2}, 3)
        assert table.city("d2").activations == 1
        assert not table.offers("use:acamapichtli")

    def test_tribute_needs_size_three_or_less(self):
        table = led_by("acamapichtli", mood=2, cities={"d2": "temple academy fortress"})
        assert not table.offers("use:acamapichtli")


@pytest.mark.card("ahuitzotl")
class TestAhuitzotl:
    @pytest.mark.parametrize(("start", "end", "taken"), [("d4", "d5", 0), ("d3", "d4", 1)])
    def test_expansionist(self, start, end, taken):
        table = led_by("ahuitzotl", cities=["d2"], units={start: "leader"})
        assert (
            hits(attack(table.barbarians(units={end: "infantry"}), start, end, "2E 6"))[1] == taken
        )

    def test_mass_sacrifice_builds_for_two_captives_and_no_action(self):
        table = led_by("ahuitzotl", captives=2, gold=3).choose("use:ahuitzotl:build")
        assert table.city("d2").has("fortress")
        assert (table.goods(), table.ann.captives, table.state.actions) == ({}, (), 3)

    def test_one_captive_is_not_enough(self):
        assert not led_by("ahuitzotl", captives=1, gold=3).offers("use:ahuitzotl:build")


@pytest.mark.card("marqzen")
class TestMarqzen:
    def test_spread_terror_pushes_one_unit_but_not_into_a_battle_or_a_full_stack(self):
        table = led_by("marqzen", land={"c3": "S"})
        table.barbarians(units={"d3": "infantry cavalry", "d4": "infantry " * 4})
        table.choose("use:marqzen", "unit:cavalry")
        assert sorted(table.offered) == ["space:c2", "space:e2", "space:e3"]
        table.choose("space:e3")
        assert (table.units("e3"), table.state.actions) == (["cavalry"], 2)
        assert not table.offers("use:marqzen")

    def test_storm_lord_spares_the_mood_of_his_city(self):
        table = led_by("marqzen", land={"d1": "S"}).event("local-flood").choose("yes")
        assert table.city("d2").mood is Mood.HAPPY

    def test_storm_lord_is_no_help_elsewhere(self):
        table = led_by("marqzen", land={"f5": "S"}).event("local-flood")
        assert table.city("f4").mood is Mood.ANGRY

    def test_a_spared_unit_gives_no_points_for_black_death(self):
        table = led_by("marqzen", units={"d2": "leader infantry infantry infantry"})
        table.event("black-death").choose("unit:infantry", "unit:infantry")
        assert (len(table.units("d2")), table.ann.awards) == (4, ())

    def test_he_cannot_spare_himself(self):
        table = led_by("marqzen", units={"d2": "leader infantry"}).event("epidemic")
        assert table.choose("unit:leader").units("d2") == ["infantry"]


@pytest.mark.card("human-sacrifice")
class TestCaptivesAreTokensAtAnyTime:
    def test_between_actions(self):
        table = aztecs("rituals", captives=3).choose("use:human-sacrifice", "gain:1-mood+1-culture")
        assert (table.goods(), len(table.ann.captives)) == ({"mood": 1, "culture": 1}, 1)
        assert table.state.actions == 3

    def test_to_make_room_for_new_captives(self):
        table = aztecs("rituals", "tactics", captives=4, units={"d4": "infantry"})
        attack(table.barbarians(units={"d5": "infantry"}), "d4", "d5", 6, 1)
        table.choose("gain:1-culture").default()
        assert (table.goods(), len(table.ann.captives)) == ({"gold": 1, "culture": 1}, 4)

    @pytest.mark.parametrize(
        ("answer", "captives", "mood"), [("gain:1-mood", 0, Mood.HAPPY), ("pass", 1, Mood.NEUTRAL)]
    )
    def test_to_pay_off_a_pirate_raid(self, answer, captives, mood):
        table = aztecs("rituals", captives=1, land={"d3": "S"}).event("solar-eclipse")
        table.choose("yes", answer)
        assert (len(table.ann.captives), table.city("d2").mood) == (captives, mood)

    def test_to_lose_to_a_pandemic(self):
        table = aztecs("rituals", captives=1, cities=["d2", "f4"], wood=1).event("pandemic")
        table.choose("yes").pass_until(Kind.CHOICE).choose("gain:1-mood").pick("lose:mood")
        assert (table.goods(), table.ann.captives) == ({"wood": 1}, ())

    def test_to_give_to_an_uprising(self):
        table = aztecs("rituals", captives=1, culture=1).event("uprising")
        assert table.choose("yes", "gain:1-mood").pick("lose:mood").goods() == {"culture": 1}

    def status(self, captives):
        table = aztecs("rituals", captives=captives).player("Bo", "rome", mood=2).status_phase()
        for _ in "Ann", "Bo":
            table.pass_until(Kind.ADVANCE).choose("advance:engineering")
        return table.pass_until(Kind.RAZE, "Bo").choose("pass")

    def test_to_name_the_first_player(self):
        table = self.status(2)
        assert table.offered == ["pass", "gain:2-mood", "gain:1-mood+1-culture", "gain:2-culture"]
        assert (table.choose("gain:2-mood").decision.kind, table.deciding) == (
            "first-player",
            "Ann",
        )

    def test_too_few_to_name_the_first_player_are_not_asked_for(self):
        assert self.status(1).decision.kind == Kind.FIRST_PLAYER


@pytest.mark.card("marqzen")
class TestStormLordActsBeforeHeDies:
    def test_in_an_epidemic(self):
        table = aztecs("roads", leader="marqzen", units={"d2": "leader infantry"}).event("epidemic")
        assert table.pick("unit:infantry").units("d2") == ["infantry"]

    def test_under_the_volcano(self):
        towns, there = ["d2", "a2", "a4", "a6"], {"d2": "leader infantry"}
        table = aztecs(leader="marqzen", cities=towns, units=there).event("volcano")
        table.choose("city:d2").pick("unit:infantry")
        assert (table.city("d2"), table.units("d2")) == (None, ["infantry"])
