import pytest

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import BARBARIANS, Mood
from tests.clash.cards.civilizations.scenes import attack, hits, values
from tests.clash.table import Table, sp


def nomads(table=None, advances=(), **ann):
    ann = {"cities": {"d2": "happy"}} | ann
    return (table or Table()).player("Ann", "huns", advances=["storage", *advances], **ann)


@pytest.mark.card("nomads")
class TestNomads:
    @pytest.mark.parametrize(
        ("terrain", "gained"),
        [("P", {"food": 1}), ("F", {"wood": 1}), ("M", {"ore": 1}), ("B", {})],
    )
    def test_a_city_moves_and_gains_by_terrain(self, terrain, gained):
        table = nomads(Table(land={"d3": terrain}), ["irrigation"])
        identity = table.city("d2").id
        table.choose("move", "to:d3")
        assert (table.city("d2"), table.city("d3").id) == (None, identity)
        assert table.goods() == gained
        assert table.city("d3").mood is Mood.HAPPY
        assert "collect" not in table.ann.this_turn

    def test_exhausted_land_gives_nothing_and_may_be_built_on(self):
        table = nomads(advances=["myths"], cities=["d2", "f4"], gold=3)
        table.edit(lambda state: setattr(state, "exhausted", (sp("d3"),)))
        table.choose("move", "city:d2", "to:d3", "done")
        assert table.goods() == {"gold": 3}
        table.choose("construct", "city:d3")
        assert table.city("d3").has("temple")

    def test_each_move_is_an_activation(self):
        table = nomads().choose("move", "to:d3", "move", "to:d4")
        assert table.city("d4").mood is Mood.NEUTRAL
        table.choose("move", "to:d5")
        assert table.city("d5").mood is Mood.ANGRY

    def test_a_mountain_stops_it(self):
        table = nomads(Table(land={"d3": "M"})).choose("move", "to:d3")
        assert not table.offers("move")

    @pytest.mark.parametrize("city", ["angry", "happy temple"])
    def test_only_a_calm_city_of_size_one_moves(self, city):
        assert not nomads(cities={"d2": city}).offers("move")

    def test_it_enters_no_sea_city_or_enemy_and_takes_no_road(self):
        table = nomads(
            Table(land={"c1": "S"}), ["roads"], cities={"d2": "", "d1": "angry"}, food=1, ore=1
        )
        table.barbarians(units={"e1": "infantry"}).choose("move")
        assert sorted(table.offered) == ["to:c2", "to:d3", "to:e2"]

    def test_three_cities_use_the_three_groups(self):
        table = nomads(cities=["d2", "b4", "f4"], units={"d5": "settler"}).choose("move")
        table.choose("use:nomads", "city:d2", "to:d3", "use:nomads", "city:b4", "to:b3")
        table.choose("use:nomads", "to:f3")
        assert (table.decision.kind, table.goods()) == (Kind.TURN, {"food": 3})

    def test_a_city_and_its_escort_are_one_group_and_others_may_stay(self):
        table = nomads(advances=["tactics"], units={"d2": "infantry " * 4 + "settler"})
        table.choose("move", "use:nomads").pick(*["unit:infantry"] * 4, then=["to:d3"])
        assert (table.units("d2"), table.units("d3")) == (["settler"], ["infantry"] * 4)
        assert table.city("d3")
        assert table.state.move.groups == 2
        assert table.offered == ["from:d2", "done"]

    def test_it_explores(self):
        table = nomads(Table(facedown=["d3"]).regions(20)).choose("move", "to:d3", "lay:fppp")
        assert table.city("d3")
        assert table.goods() == {"wood": 1}


@pytest.mark.card("mounted-archers")
class TestMountedArchers:
    def huns(self, *advances, **ann):
        return Table().player("Ann", "huns", advances=["husbandry", *advances], gold=4, **ann)

    def test_only_the_new_cavalry_take_a_free_move(self):
        table = self.huns("tactics", "storage", units={"d2": "cavalry"}).choose("recruit")
        table.pick("unit:cavalry", "unit:infantry")
        assert table.offered == ["from:d2", "done"]
        table.move("d2", "to:d3")
        assert (table.units("d2"), table.units("d3")) == (["cavalry", "infantry"], ["cavalry"])
        assert (table.decision.kind, table.state.actions) == (Kind.TURN, 2)

    def test_the_move_needs_tactics(self):
        assert self.huns().choose("recruit").pick("unit:cavalry").decision.kind == Kind.TURN

    def test_a_larger_city_needs_its_market(self):
        assert not self.huns(cities={"d2": "temple"}).choose("recruit").offers("unit:cavalry")


@pytest.mark.card("raiders")
class TestRaiders:
    def near(self, army, units, **ann):
        table = Table().player("Ann", "persia", units=units, **ann)
        return table.player("Bo", "huns", advances=["tactics"], units={army: "infantry"})

    @pytest.mark.parametrize(
        ("army", "there", "founds"),
        [("d6", "settler", False), ("d7", "settler", True), ("d6", "settler infantry", True)],
    )
    def test_a_lone_settler_within_two_cannot_found(self, army, there, founds):
        assert self.near(army, {"d4": there}).offers("found") is founds

    @pytest.mark.parametrize(
        ("there", "cities", "food"),
        [("settler", ["d2"], 0), ("settler infantry", ["d2"], 1), ("settler", ["d5"], 1)],
    )
    def test_nor_trade_unless_guarded_or_in_a_city(self, there, cities, food):
        table = self.near("d7", {"d5": there}, advances=["trade-routes"], cities=cities)
        assert table.turn_begins().ann.goods["food"] == food


@pytest.mark.card("hunnic-tribes")
def test_hunnic_tribes_steer_every_army_for_one_payment():
    table = Table().player("Ann", "huns", advances=["voting"], culture=1)
    table.barbarians(units={"d4": "infantry infantry", "b2": "infantry"}).event("great-artist")
    table.choose("yes", "step:b2:a2", "step:d4:d5")
    assert (table.units("d5"), table.units("a2")) == (["infantry"] * 2, ["infantry"])
    assert table.ann.goods["culture"] == 0


@pytest.mark.card("hunnic-tribes", "tribal-allies")
@pytest.mark.parametrize("civilization", ["huns", "celts"])
def test_sullas_veto_comes_before_steering_or_holding(civilization):
    table = Table().player("Ann", civilization, advances=["nationalism"], gold=1)
    table.player("Bo", "rome", leader="sulla", units={"d6": "leader"})
    table.barbarians(units={"d4": "infantry"}).event("great-artist")
    assert table.deciding == "Bo"
    table.default()
    assert (table.decision.kind, table.units("d4")) == (Kind.TURN, ["infantry"])


@pytest.mark.card("attila")
class TestAttila:
    @pytest.mark.parametrize(
        ("city", "count"), [("happy", 3), ("", 2), ("angry", 1), ("temple", 2)]
    )
    @pytest.mark.parametrize("action", ["collect", "recruit"])
    def test_sovereign(self, action, city, count):
        table = Table().player(
            "Ann", "huns", leader="attila", cities={"d2": city}, units={"d2": "leader"}, gold=7
        )
        assert table.choose(action).decision.picking.most == count

    def horsemen(self):
        units = {"d3": "leader cavalry"}
        table = Table().player("Ann", "huns", leader="attila", advances=["tactics"], units=units)
        return table.barbarians(units={"d4": "infantry infantry"})

    def test_horse_master_trades_the_die_and_its_bonus_for_a_cancel(self):
        table = attack(self.horsemen(), "d3", "d4", "4C 3E", "3E 2E").choose("shield")
        assert (values(table), hits(table)) == ([3, 5], [0, 0])

    def test_horse_master_is_optional_and_for_round_one(self):
        table = attack(self.horsemen(), "d3", "d4", "2C 2E", "2E 2E", "2C 2E", "5C")
        table.choose("fight-on")
        assert (values(table), table.decision.kind) == ([6, 4, 6, 5], Kind.CASUALTIES)

    def test_he_decides_before_the_great_arena_and_any_casualty(self):
        table = Table().player(
            "Ann", "huns", leader="attila", advances=["tactics"], units={"d3": "leader cavalry"}
        )
        table.player("Bo", cities={"d7": "great-arena"}, units={"d4": "infantry"}, mood=1)
        attack(table, "d3", "d4", "2C 2E", "4E").choose("shield")
        assert hits(table) == [0, 0]


@pytest.mark.card("bleda")
class TestBleda:
    def bleda(self, **ann):
        return Table().player("Ann", "huns", leader="bleda", units={"d2": "leader"}, **ann)

    def test_collector_acts_as_happy_once(self):
        table = self.bleda(cities={"d2": "temple"}).choose("use:bleda", "collect")
        assert table.decision.picking.most == 3
        table.default()
        assert table.city("d2").mood is Mood.NEUTRAL
        assert not table.offers("collect")

    def test_collector_is_for_the_first_activation(self):
        assert not self.bleda(cities=["d2"]).choose("collect").default().offers("use:bleda")

    @pytest.mark.parametrize(("city", "first"), [("d3", Kind.RETREAT), ("d7", Kind.TACTIC)])
    def test_rams_bar_a_citys_card_in_round_one(self, city, first):
        table = self.bleda(advances=["tactics"]).player(
            "Bo",
            advances=["tactics"],
            hand=["high-morale"],
            cities=[city],
            units={"d3": "infantry"},
        )
        assert attack(table, "d2", "d3", "2E", "2E").decision.kind == first
        table.choose("fight-on" if first == Kind.RETREAT else "pass")
        assert first == Kind.TACTIC or table.offers("tactic:high-morale")


@pytest.mark.card("rugila")
class TestRugila:
    def rugila(self):
        units = {"d3": "leader"}
        return Table().player("Ann", "huns", leader="rugila", advances=["tactics"], units=units)

    @pytest.mark.parametrize(("cities", "gold"), [(["d4"], 1), (["d4", "d6"], 3)])
    def test_tribute(self, cities, gold):
        assert attack(self.rugila().barbarians(cities), "d3", "d4").goods() == {"gold": gold}

    def test_unifier_is_for_barbarian_cities(self):
        table = attack(self.rugila().barbarians(["d4"]), "d3", "d4")
        assert table.city("d4").mood is Mood.HAPPY
        assert not table.state.cities_of(BARBARIANS)
        table = attack(self.rugila().player("Bo", cities=["d4", "d7"]), "d3", "d4")
        assert table.city("d4").mood is Mood.ANGRY


@pytest.mark.card("attila", "forced-labor")
def test_attila_adds_to_a_city_that_collects_as_if_neutral():
    his = {"leader": "attila", "cities": {"d2": "angry"}, "units": {"d2": "leader"}}
    table = nomads(advances=["forced-labor"], mood=1, **his).choose("use:forced-labor", "collect")
    assert table.decision.picking.most == 2
