import pytest

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.rules.odds import attack_odds
from tests.clash.cards.civilizations.scenes import attack, values
from tests.clash.table import Table, sp

TWO = {"d2": "happy", "f4": "angry"}


def japan(*advances, **ann):
    return Table().player("Ann", "japan", advances=advances, **ann)


def attacked(*faces, army="infantry", **bo):
    """Ann attacks Japan at D7."""
    table = Table().player("Ann", "rome", advances=["tactics"], units={"d6": army})
    return attack(table.player("Bo", "japan", **bo), "d6", "d7", *faces)


@pytest.mark.card("pottery")
def test_pottery_pays_once_a_turn_for_three_food():
    table = japan("storage", cities={"d2": "happy temple academy"}).choose("collect")
    assert table.pick("take:d1:food", "take:d2:food").ann.goods["culture"] == 0
    for _ in range(2):
        table.choose("collect").pick("take:d1:food", "take:d2:food", "take:d3:food")
        assert table.ann.goods["culture"] == 1


@pytest.mark.card("horsemanship")
class TestHorsemanship:
    @pytest.mark.parametrize(("city", "may"), [("fortress", True), ("temple", False)])
    def test_a_fortress_recruits_cavalry(self, city, may):
        table = japan("husbandry", cities={"d2": city}, gold=2).choose("recruit")
        assert table.offers("unit:cavalry") is may

    @pytest.mark.parametrize(("faces", "value"), [("2C 2C 1", 5 + 3 + 2), ("2E 4E 4E", 10)])
    def test_one_triggered_cavalry_gives_three_in_round_one(self, faces, value):
        bo = {"cities": {"d7": "fortress"}, "units": {"d7": "cavalry cavalry"}}
        table = attacked(
            "1 1 1", faces, "1", "2C 1", army="infantry " * 3, advances=["husbandry"], **bo
        )
        assert values(table.choose("fight-on"))[1::2] == [value, 3 + 2]

    def test_the_odds_count_it(self):
        def chance(*advances):
            bo = {"advances": advances, "cities": {"d7": "fortress"}, "units": {"d7": "cavalry"}}
            table = Table().player("Ann", units={"d6": "infantry infantry"})
            state = table.player("Bo", "japan", **bo).state
            return attack_odds(state, 0, state.units_of(0), sp("d7")).win

        assert chance("husbandry") < chance()

    def test_attilas_cavalry_gives_up_the_whole_bonus(self):
        bo = {"cities": {"d7": "fortress"}, "units": {"d7": "cavalry leader"}, "leader": "attila"}
        table = attacked("6 6", "2C 2E 2E", army="infantry infantry", advances=["husbandry"], **bo)
        assert values(table.choose("shield")) == [14, 4]


@pytest.mark.card("subterfuge")
class TestSubterfuge:
    def plays(self, spy, card="explorers", civilization="rome", *advances, **ann):
        table = Table().player(
            "Ann", civilization, advances=advances, hand=[card], **{"culture": 1} | ann
        )
        return table.player("Bo", "japan", advances=["tactics"], units=spy, hand=["leadership"])

    def cancel(self, table):
        assert (table.deciding, table.decision.kind) == ("Bo", Kind.RESPOND)
        return table.choose(table.offered[1])

    def test_a_cancelled_card_is_discarded_and_costs_nothing(self):
        table = self.cancel(self.plays({"d4": "infantry"}).choose("play:explorers"))
        assert (table.goods(), table.state.actions, table.units("d2")) == ({"culture": 1}, 3, [])
        assert table.ann.hand["action"] == table.bo.hand["action"] == ()
        assert len(table.state.decks["action"].discards) == 2

    def test_great_people_count_on_both_sides(self):
        table = Table().player("Ann", "rome", hand=["great-philosopher"])
        spy = {"d4": "infantry"}
        table.player("Bo", "japan", advances=["tactics"], units=spy, hand=["great-artist"])
        table.choose("play:great-philosopher").pass_until(Kind.RESPOND)
        self.cancel(table)
        assert (table.goods(), table.state.actions, table.ann.owns("writing")) == ({}, 3, False)
        assert sorted(table.state.decks["action"].discards) == ["great-artist", "great-philosopher"]

    def test_japan_decides_before_it_knows_how_the_card_is_used(self):
        table = Table().player("Ann", "rome", hand=["inspiration"])
        near = {"cities": ["d4"], "hand": ["leadership"]}
        table.player("Bo", "japan", advances=["tactics", "fishing"], **near)
        table.choose("play:inspiration")
        assert (table.deciding, table.log(1)) == ("Bo", ["Ann announces Inspiration."])
        assert table.choose("pass", "advance:fishing").ann.owns("fishing")

    @pytest.mark.parametrize(
        "card",
        [
            *("advance", "idea-synergy", "tech-synergy", "city-growth", "militia", "explorers"),
            *("mercenaries", "great-artist", "great-engineer", "great-discoverer"),
        ],
    )
    def test_no_card_asks_its_player_anything_first(self, card):
        table = Table(facedown=["b4"]).player(
            "Ann", "rome", advances=["myths"], hand=[card], cities=["d2", "f2"], culture=1, gold=4
        )
        table.player("Bo", "japan", advances=["tactics"], cities=["d4"], hand=["leadership"])
        table.barbarians(units={"e3": "infantry", "e4": "infantry"})
        self.cancel(table.choose(f"play:{card}"))
        assert (table.decision.kind, table.goods()) == (Kind.TURN, {"gold": 4, "culture": 1})

    @pytest.mark.parametrize(
        "card", ["spies", "assassination", "negotiations", "tech-exchange", "great-diplomat"]
    )
    def test_japan_may_wait_until_it_knows_who_is_targeted(self, card):
        table = Table().player("Ann", "rome", hand=[card], culture=1)
        learned = {"advances": ["tactics", "fishing"], "hand": ["leadership"]}
        table.player("Bo", "japan", units={"e5": "infantry"}, **learned)
        table.player("Cy", "egypt", units={"e4": "settler"}, **learned)
        table.choose(f"play:{card}", "player:2")
        announcement = f"Ann announces {table.state.catalog.name(card)} on Cy."
        assert (table.deciding, table.log(1)) == ("Bo", [announcement])

    def test_with_nobody_to_cancel_it_a_card_can_be_taken_back_until_it_is_used(self):
        table = self.plays({"d7": "infantry"}, "advance").choose("play:advance")
        assert (table.decision.kind, table.driver.undo_refusal) == (Kind.ADVANCE, "")

    def test_japan_may_let_it_pass(self):
        table = self.plays({"d4": "infantry"}, "leadership").choose("play:leadership", "pass")
        assert (table.goods(), table.state.actions) == ({}, 4)

    @pytest.mark.parametrize("spy", [{"d5": "infantry"}, {"d4": "settler"}])
    def test_it_needs_a_city_or_an_army_within_two(self, spy):
        assert self.plays(spy, "leadership").choose("play:leadership").state.actions == 4

    def test_alexanders_city_is_not_activated_for_a_cancelled_card(self):
        table = self.plays(
            {"d4": "infantry"},
            "explorers",
            "greece",
            leader="alexander",
            units={"d2": "leader"},
            culture=2,
        )
        self.cancel(table.choose("use:alexander", "play:explorers"))
        assert (table.goods(), table.city("d2").activations) == ({"culture": 2}, 0)


@pytest.mark.card("shogunate")
class TestShogunate:
    def test_one_card_a_turn_takes_no_action(self):
        table = japan("voting", hand=["explorers", "explorers"], culture=2)
        table.choose("use:shogunate", "play:explorers").pass_until()
        assert (table.units("d2"), table.state.actions, table.goods()) == (
            ["settler"],
            3,
            {"culture": 1},
        )
        assert not table.offers("use:shogunate")

    def test_it_needs_a_card_that_takes_an_action(self):
        assert not japan("voting", hand=["leadership"], culture=1).offers("use:shogunate")

    def test_draft_buys_one_card_a_turn_without_nationalism(self):
        table = japan("nationalism", mood=2).choose("recruit")
        assert not table.allows("unit:shogunate:draft", "unit:infantry:draft")
        table.pick("unit:shogunate:draft")
        assert (len(table.ann.hand["action"]), table.goods(), table.units("d2")) == (
            1,
            {"mood": 1},
            [],
        )
        assert not table.choose("recruit").offers("unit:shogunate:draft")

    def test_the_card_uses_one_of_the_count(self):
        table = japan("nationalism", cities=["d2"], mood=1, food=2).choose("recruit")
        assert not table.allows("unit:shogunate:draft", "unit:settler")


@pytest.mark.card("go-toba")
class TestGoToba:
    def test_way_of_the_sword_outlives_him(self):
        table = japan("tactics", leader="go-toba", ore=1, units={"d3": "leader infantry"})
        attack(
            table.barbarians(units={"d4": "infantry infantry"}), "d3", "d4", "2E 2E 3E 2E", "2E 2E"
        )
        table.choose("yes", "unit:leader", "fight-on")
        assert (values(table)[::2], table.goods()) == ([6, 4], {})

    @pytest.mark.parametrize("advance", ["writing", "math"])
    def test_scholar_buys_an_advance_for_no_action(self, advance):
        table = japan(advance, leader="go-toba", cities=TWO, units={"d2": "leader"}, gold=5)
        table.choose("construct", "advance:fishing")
        assert (table.ann.owns("fishing"), table.ann.tracker, table.state.actions) == (True, 2, 2)
        assert table.ann.goods["gold"] + table.ann.goods["ideas"] == (
            2 if advance == "writing" else 0
        )

    def test_scholar_is_not_for_other_buildings(self):
        table = japan("tactics", leader="go-toba", cities=TWO, units={"d2": "leader"}, gold=5)
        assert table.choose("construct").decision.kind == Kind.TURN


@pytest.mark.card("jimmu")
class TestJimmu:
    @pytest.mark.parametrize(("where", "bonus"), [("d5", 2), ("d4", 0)])
    def test_fortified_holds_in_every_round(self, where, bonus):
        bo = {"cities": {"d7": "fortress"}, "units": {"d7": "infantry", where: "leader"}}
        table = attacked("1", "1 1", "1", "1", leader="jimmu", **bo).choose("fight-on")
        assert values(table)[1::2] == [2 + bonus, 1 + bonus]

    def fought(self, *faces):
        table = japan(
            "tactics", leader="jimmu", culture=1, hand=["high-morale"], units={"d3": "leader"}
        )
        attack(table.barbarians(units={"d4": "infantry"}), "d3", "d4", *faces)
        return table.choose("tactic:high-morale")

    def test_mythical_takes_back_a_card(self):
        table = self.fought("2E 2E").choose("retreat", "yes")
        assert (len(table.ann.hand["action"]), table.goods()) == (1, {})
        assert table.state.decks["action"].discards == ()

    def test_he_must_survive(self):
        assert self.fought("2E 6").decision.kind == Kind.TURN


@pytest.mark.card("suiko")
class TestSuiko:
    @pytest.mark.parametrize(
        ("advance", "way", "actions"),
        [("myths", "use:suiko", 2), ("state-religion", "use:suiko:free", 3)],
    )
    def test_buddhism_wins_back_a_building_but_no_obelisk(self, advance, way, actions):
        cities = {"d2": "temple@1 obelisk@1"}
        table = japan(advance, leader="suiko", cities=cities, units={"d2": "leader"}, culture=2)
        assert [option for option in table.offered if "suiko" in option] == [way]
        table.choose(way)
        assert (table.city("d2").colour_of("temple"), table.state.actions) == (0, actions)
        assert table.goods() == {"culture": 1}
        assert "influenced" not in table.ann.this_turn
        assert not table.offers(way)

    def test_defender(self):
        assert values(attacked("2E 2E", leader="suiko", units={"d7": "leader"})) == [2, 4]
