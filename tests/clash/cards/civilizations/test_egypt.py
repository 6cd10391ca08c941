import pytest

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.hooks.powers import uses
from tests.clash.cards.civilizations.scenes import attack, bos_turn, values
from tests.clash.table import Table

TWO = {"d2": "happy", "f4": "angry"}


def egypt(*advances, land="", **ann):
    return Table(land=land).player("Ann", "egypt", advances=advances, **ann)


@pytest.mark.card("flood-plains")
def test_flood_plains_are_settled_and_yield_food_or_wood():
    table = egypt("irrigation", land={"d4 d5": "B"}, units={"d4": "settler"})
    table.choose("found", "collect", "city:d4")
    assert table.offers("take:d4:food")
    assert table.pick("take:d5:wood").goods() == {"wood": 1}


@pytest.mark.card("architecture")
class TestArchitecture:
    def test_mood_pays_for_a_building(self):
        table = egypt("engineering", "tactics", cities=TWO, mood=3).choose("construct")
        assert (table.city("d2").has("fortress"), table.goods()) == (True, {})

    def test_and_for_a_wonders_culture(self):
        table = egypt("engineering", "siegecraft", cities=TWO, mood=17, hand=["great-wall"])
        table.choose("wonder", "build:great-wall")
        assert (table.ann.wonders, table.goods()) == (("great-wall",), {})

    def test_but_not_for_units(self):
        assert not egypt("engineering", mood=9).offers("recruit")


@pytest.mark.card("embalming")
class TestEmbalming:
    @pytest.mark.parametrize(("held", "after"), [(4, 5), (5, 5)])
    def test_even_an_empty_city_is_a_battle(self, held, after):
        table = egypt("rituals", "tactics", culture=held, units={"d3": "infantry"})
        assert attack(table.barbarians(["d4"]), "d3", "d4").ann.goods["culture"] == after

    def test_a_leaders_death_has_no_cap(self):
        table = egypt("rituals", "tactics", culture=7, leader="ramses", units={"d3": "leader"})
        attack(table.barbarians(units={"d4": "infantry"}), "d3", "d4", "2E 6")
        assert table.goods() == {"culture": 8}

    def test_a_replaced_leader_counts(self):
        table = egypt("rituals", mood=1, culture=1, leader="ramses", units={"d2": "leader"})
        assert table.choose("recruit", "leader:cleopatra").goods() == {"culture": 1}


@pytest.mark.card("man-god")
class TestManGod:
    @pytest.mark.parametrize(
        ("owned", "twin"),
        [
            ("dogma", "nationalism"),
            ("devotion", "totalitarianism"),
            ("conversion", "absolute-power"),
            ("fanaticism", "forced-labor"),
        ],
    )
    def test_each_twin_is_used_but_not_owned(self, owned, twin):
        table = egypt("priesthood", owned)
        assert uses(table.state, table.ann, twin)
        assert not table.ann.owns(twin)

    def test_a_twin_works_and_scores_nothing(self):
        table = egypt("priesthood", "conversion", mood=2).choose("use:absolute-power")
        # Farming, Mining, Myths, Priesthood, State Religion, Dogma, Conversion and Man God.
        assert (table.state.actions, table.score()) == (4, 1 + 8 / 2)

    def test_twins_go_with_a_change_of_government_and_man_god_stays(self):
        table = egypt("priesthood", "dogma", "philosophy", mood=1, culture=1).status_phase()
        table.pass_until(DecisionKind.GOVERNMENT).choose("government:category-democracy")
        assert not uses(table.state, table.ann, "nationalism")
        assert table.ann.owns("man-god")

    def test_anarchy_takes_the_twins_too(self):
        table = egypt("priesthood", "dogma").event("anarchy")
        assert not uses(table.state, table.ann, "nationalism")
        assert table.ann.owns("man-god")


@pytest.mark.card("cleopatra")
class TestCleopatra:
    @pytest.mark.parametrize(("where", "reaches"), [("d2", True), ("d1", False)])
    def test_legendary(self, where, reaches):
        table = egypt(leader="cleopatra", units={where: "leader"})
        assert table.player("Bo", cities={"d4": "temple"}).offers("influence") is reaches

    def beloved(self, their_culture=0, **ann):
        table = egypt("tactics", leader="cleopatra", units={"d2": "leader"}, culture=2, **ann)
        table.player("Bo", advances=["tactics"], units={"d3": "infantry"}, culture=their_culture)
        return table

    def test_beloved_is_a_free_action_once_a_turn(self):
        table = self.beloved().choose("use:cleopatra")
        assert (table.goods(), table.state.actions) == ({"culture": 1}, 3)
        assert not table.offers("use:cleopatra")

    def test_a_player_without_the_culture_cannot_attack_even_when_she_has_left(self):
        table = self.beloved().choose("use:cleopatra", "move", "to:d1")
        assert not bos_turn(table).choose("move").offers("attack:d2")

    def test_the_toll_goes_to_the_supply_and_clears_the_marks(self):
        table = bos_turn(self.beloved(1).choose("use:cleopatra"))
        attack(table, "d3", "d2", "2E 2E")
        assert (table.goods("Bo"), table.goods(), table.city("d2").notes) == (
            {},
            {"culture": 1},
            (),
        )

    def test_barbarians_ignore_the_marks(self):
        table = self.beloved(food=2, tracker=1).barbarians(units={"c2": "infantry"})
        table.top("event", "great-artist").dice("2E 6")
        table.choose("use:cleopatra", "advance", "advance:storage")
        assert (values(table), table.city("d2").notes) == ([2, 6], ("cleopatra",))

    def test_the_marks_go_with_her(self):
        table = self.beloved(mood=1).choose("use:cleopatra", "recruit", "leader:ramses")
        assert table.city("d2").notes == ()


@pytest.mark.card("imhotep")
class TestImhotep:
    def test_innovator_pays_for_any_activation_but_a_collect(self):
        table = egypt(leader="imhotep", units={"d2": "leader"}).choose("collect").default()
        assert table.goods() == {"food": 2}
        assert table.choose("recruit").goods() == {"ideas": 1}

    def test_nothing_for_the_recruit_that_brings_him(self):
        table = egypt(mood=1, culture=1, food=2).choose("recruit").pick("unit:leader")
        assert table.choose("leader:imhotep").goods() == {"food": 2}
        assert table.choose("recruit").goods() == {"ideas": 1}

    @pytest.mark.parametrize(
        ("advance", "where", "builds"),
        [
            ("writing", "d2", True),
            ("math", "d2", True),
            ("myths", "d2", False),
            ("math", "d1", False),
        ],
    )
    def test_physician(self, advance, where, builds):
        table = egypt(advance, leader="imhotep", cities=TWO, units={where: "leader"}, ore=1)
        assert table.offers("construct") is builds


@pytest.mark.card("ramses")
class TestRamses:
    def test_monumental(self):
        table = egypt("arts", leader="ramses", cities=TWO, units={"d2": "leader"}, gold=3)
        assert table.choose("construct").offered == ["gain:1-culture", "gain:2-ideas"]
        assert table.choose("gain:2-ideas").goods() == {"ideas": 2}

    @pytest.mark.parametrize(("land", "value"), [({"d5": "S"}, 4), ("", 2)])
    def test_coastal_power_against_a_city(self, land, value):
        table = egypt("tactics", land=land, leader="ramses", units={"d3": "leader"})
        attack(table.barbarians(["d4"], {"d4": "infantry"}), "d3", "d4", "2E 2E")
        assert values(table) == [value, 2]

    @pytest.mark.parametrize(("pirate", "value"), [(True, 4), (False, 2)])
    def test_coastal_power_against_pirates(self, pirate, value):
        table = egypt(land={"d3 d4 c3": "S"}, leader="ramses", units={"d3": "leader ship"})
        enemy = {"d4": "ship"}
        table.barbarians(units=enemy) if pirate else table.player("Bo", units=enemy)
        assert values(attack(table, "d3", "d4", "2 2")) == [value, 2]


@pytest.mark.card("imhotep", "nomads")
@pytest.mark.parametrize(("stands", "ideas"), [("d2", 1), ("d3", 0)])
def test_imhotep_counts_where_he_stood_before_a_city_moved(stands, ideas):
    table = Table(variants=["alternate-history"]).player(
        "Ann", "huns", advances=["storage"], leader="imhotep", units={stands: "leader"}
    )
    assert table.choose("move", "to:d3").ann.goods["ideas"] == ideas


@pytest.mark.card("embalming")
def test_the_old_leader_is_embalmed_before_the_new_one_is_paid_for():
    table = egypt("rituals", leader="ramses", units={"d2": "leader"}, mood=1)
    table.choose("recruit", "leader:imhotep")
    assert (table.ann.leader, table.goods()) == ("imhotep", {})
