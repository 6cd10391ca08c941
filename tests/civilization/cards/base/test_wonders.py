"""The twelve wonders of the base game."""

import pytest

from tests.civilization.scenes import (
    BASE_CARDS,
    BELOW_II,
    BELOW_III,
    BELOW_IV,
    FOURTEEN_TECHS,
    TWO_GENERALS,
    duel,
    proving,
    weak_village,
    wounds,
)
from tests.civilization.table import Table

card = pytest.mark.card
WONDERS = [
    proving("stonehenge", 1, 10, None, 10),
    proving("colossus", 1, 15, "metalworking", 10),
    proving("hanging-gardens", 1, 15, "animal-husbandry", 10),
    proving("oracle", 1, 15, "code-of-laws", 10),
    proving("angkor-wat", 2, 20, "theology", 10),
    proving("himeji-samurai-castle", 2, 20, "monarchy", 15),
    proving("louvre", 2, 20, "printing-press", 15),
    proving("porcelain-tower", 2, 20, "construction", 15),
    proving("panama-canal", 3, 25, "engineering", 20),
    proving("statue-of-liberty", 3, 25, "metal-casting", 20),
    proving("sydney-opera-house", 3, 25, None, 25),
    proving("united-nations", 3, 20, None, 20),
]
FORESTS = "F F F\nF G F\nF F F"


@pytest.mark.parametrize(("wonder", "era", "full", "tech", "discounted"), WONDERS)
def test_a_wonders_era_price_discount_and_culture(wonder, era, full, tech, discounted):
    assert (BASE_CARDS[wonder].era, len(BASE_CARDS.wonders)) == (era, 12)
    others = [other for other in BASE_CARDS.techs if other != tech]
    for techs, cost in ((others, full), ([tech] if tech else [], discounted)):
        table = Table(land=FORESTS, wonders=[wonder]).player("Ann", techs=techs, trade=27)
        assert table.choose("city:b2").price(wonder) == cost
    for blockaders, culture in (([], 1 + era), (["a1"], 1)):
        table = Table(land="Fc").player("Ann", markers={"a1": wonder})
        assert table.player("Bo", armies=blockaders).production() == 0
        assert table.devote().ann.culture == culture


def start_with(wonder, blockaders=(), **holdings):
    table = Table("start-of-turn").player("Ann", markers={"a1": wonder}, **holdings)
    return table.player("Bo", armies=blockaders, techs=["pottery", "writing", "sailing"])


@pytest.mark.parametrize(
    ("wonder", "gains"),
    [
        proving("stonehenge", (1, 0, 0, 0)),
        proving("louvre", (3, 0, 0, 0)),
        proving("colossus", (0, 3, 0, 0)),
        proving("panama-canal", (0, 0, 1, 0)),
        proving("sydney-opera-house", (0, 0, 0, 1)),
    ],
)
def test_what_a_wonder_gives_at_each_start_of_turn_unless_it_is_blockaded(wonder, gains):
    def held(table):
        return table.ann.culture, table.ann.trade, table.coins(table.ann), table.ann.track

    assert held(start_with(wonder, ["a1"]).pass_until("trade")) == (0, 0, 0, 0)
    table = start_with(wonder, government="anarchy").pass_until("trade")
    assert held(table) == gains
    table.pass_until("research").pass_until("trade")
    assert held(table) == tuple(2 * gain for gain in gains)


def made_obsolete(wonder, land="", ann=None, bo=None):
    """Ann has just used Gunpowder on Bo's wonder."""
    table = Table(land=land).player("Ann", techs=["gunpowder"], resources=["silk"] * 2, **ann or {})
    return table.player("Bo", markers={"n14": wonder}, **bo or {}).choose("use:gunpowder")


@pytest.mark.parametrize(
    ("wonder", "arts"),
    [
        proving("stonehenge", 2),
        proving("colossus", 2),
        proving("hanging-gardens", 2),
        proving("louvre", 3),
    ],
)
def test_an_obsolete_wonder_keeps_its_marker_and_culture_but_not_its_ability(wonder, arts):
    table = made_obsolete(wonder).choose("done").devote("o15")
    table.pass_until("start-of-turn", "Bo")
    assert (table.marker("n14"), table.bo.culture, table.bo.trade) == (wonder, arts, 0)
    assert f"use:{wonder}" not in table.offered


@card("hanging-gardens")
@pytest.mark.parametrize(("figure", "stack"), [("army", ("Ann", 1, 0)), ("scout", ("Ann", 0, 1))])
def test_the_hanging_gardens_give_one_free_figure_on_their_square(figure, stack):
    table = start_with("hanging-gardens").choose("use:hanging-gardens", f"build:{figure}")
    assert table.figures("a1") == stack
    assert "use:hanging-gardens" not in table.offered


@card("hanging-gardens")
def test_the_hanging_gardens_need_a_spare_figure_and_room_and_no_blockade():
    table = start_with("hanging-gardens", scouts=["f6", "f7"]).choose("use:hanging-gardens")
    assert table.figures("a1") == ("Ann", 1, 0)
    assert "use:hanging-gardens" not in start_with("hanging-gardens", armies=["a1"] * 2).offered
    assert "use:hanging-gardens" not in start_with("hanging-gardens", ["a1"]).offered


BOS_UNITS = ("infantry-1", "mounted-3")


@card("oracle")
@pytest.mark.parametrize(("blockaders", "sees"), [([], True), (["a1"], False)])
def test_the_oracle_shows_the_opponents_hand_to_its_owner_alone(blockaders, sees):
    ann = {"markers": {"a1": "oracle"}, "units": ["artillery-2"]}
    game = duel(ann, {"units": BOS_UNITS, "armies": ["h9", *blockaders]}).game
    assert (game.view(0).state.battle.defender.hand == BOS_UNITS) == sees
    assert game.view(None).state.battle.defender.hand != BOS_UNITS
    assert game.view(1).state.battle.attacker.hand != ("artillery-2",)


@card("oracle")
def test_the_oracle_sees_barbarians_but_does_not_work_for_them():
    table = Table("movement").player("Ann", armies=["f6"], markers={"a1": "oracle"})
    game = weak_village(table, "f7").choose("move:f6", "square:f7").game
    assert game.view(0).state.battle.defender.hand == ("artillery-1", "infantry-1", "mounted-1")
    table = Table("movement").player("Ann", armies=["f6"], units=BOS_UNITS)
    weak_village(table.player("Bo", markers={"n14": "oracle"}), "f7").choose("move:f6", "square:f7")
    assert table.game.view(1).state.battle.attacker.hand != BOS_UNITS


@card("oracle", "himeji-samurai-castle")
def test_an_obsolete_wonder_is_no_help_in_battle():
    ann = {"armies": ["h8"], "units": BOS_UNITS}
    for wonder in ("oracle", "himeji-samurai-castle"):
        table = made_obsolete(wonder, ann=ann, bo={"armies": ["h9"], "units": ["artillery-2"]})
        table.pass_until("movement").choose("move:h8", "square:h9")
        assert table.game.view(1).state.battle.attacker.hand != BOS_UNITS
        assert table.stand_off().score[1] == 2


@card("himeji-samurai-castle")
@pytest.mark.parametrize(("blockaders", "total"), [([], 10), (["a1"], 8)])
def test_himeji_adds_a_strength_to_every_unit(blockaders, total):
    ann = {"markers": {"a1": "himeji-samurai-castle"}, "units": ["infantry-2", "aircraft-6"]}
    table = duel(ann, {"units": ["mounted-2"], "armies": ["h9", *blockaders]})
    assert table.stand_off().score == (total, 2)


@card("himeji-samurai-castle")
def test_himejis_strength_both_deals_and_bears_a_wound():
    ann = {"markers": {"a1": "himeji-samurai-castle"}, "units": ["infantry-2"] * 3}
    battle = duel(ann, {"units": ["infantry-2"]}).choose("play:infantry-2:front-1").state.battle
    assert (wounds(battle.attacker), wounds(battle.defender)) == ({1: 2}, {})


@card("himeji-samurai-castle")
def test_himeji_does_not_strengthen_the_barbarians_that_its_owner_leads():
    table = Table("movement").player("Ann", armies=["f6"])
    weak_village(table.player("Bo", markers={"n14": "himeji-samurai-castle"}), "f7")
    assert table.choose("move:f6", "square:f7").stand_off().score == (0, 3)


def angkor(land, **holdings):
    return Table(land=land).player("Ann", markers={"a1": "angkor-wat"}, **holdings)


@card("angkor-wat")
def test_angkor_wat_lets_any_one_city_harvest_twice_even_from_one_square():
    table = angkor({"b1": "Gs", "e1": "Gw"}, cities=["f2"]).choose("city:f2", "use:angkor-wat")
    assert table.ann.resources == ("wheat", "wheat")
    assert table.choose("city:b2").offered == ["arts", "harvest:silk"]


@card("angkor-wat")
def test_angkor_wat_takes_two_kinds_or_the_last_token_in_the_market():
    table = angkor("G Gs Gw").choose("city:b2", "use:angkor-wat", "harvest:silk", "harvest:wheat")
    assert table.ann.resources == ("silk", "wheat")
    table = angkor("G Gs").player("Bo", resources=["silk"]).choose("city:b2", "use:angkor-wat")
    assert (table.ann.resources, table.state.market.resources["silk"]) == (("silk",), 0)


@card("angkor-wat")
def test_angkor_wat_does_nothing_when_blockaded_or_obsolete():
    table = angkor("G Gs").player("Bo", armies=["a1"])
    assert table.choose("city:b2").offered == ["arts", "harvest:silk"]
    table = made_obsolete("angkor-wat", {"o14": "Gw"})
    assert table.choose("done", "city:o15").offered == ["arts", "harvest:wheat"]


@card("angkor-wat", "atomic-theory")
def test_an_atomic_extra_action_harvests_the_icon_that_angkor_wat_doubled():
    table = angkor("G Gs", techs=["atomic-theory"], hand=["village-uranium"])
    table.player("Bo").player("Cy").choose("city:b2", "use:angkor-wat")
    table.use("atomic-theory:actions", "village-uranium").choose("city:b2", "harvest:silk")
    assert table.ann.resources == ("silk",) * 3


@card("porcelain-tower")
@pytest.mark.parametrize(
    ("tech", "below", "needed"),
    [
        ("pottery", [], 1),
        ("monarchy", BELOW_II, 6),
        ("biology", BELOW_III, 11),
        ("flight", BELOW_IV, 16),
        ("space-flight", FOURTEEN_TECHS, 21),
    ],
)
def test_the_porcelain_tower_takes_5_off_the_trade_needed_to_research(tech, below, needed):
    for trade in (needed - 1, needed):
        table = Table("research").player(
            "Ann", markers={"a1": "porcelain-tower"}, techs=below, trade=trade
        )
        assert (f"research:{tech}" in table.offered) == (trade == needed)


@card("porcelain-tower")
def test_research_still_spends_all_trade_with_the_porcelain_tower():
    table = Table("research").player("Ann", markers={"a1": "porcelain-tower"}, trade=9)
    assert table.choose("research:pottery", "pass").ann.trade == 0


@card("porcelain-tower")
def test_the_porcelain_tower_does_nothing_when_blockaded_or_obsolete():
    table = Table("research").player("Ann", markers={"a1": "porcelain-tower"}, trade=5)
    assert table.player("Bo", armies=["a1"]).offered == ["pass"]
    table = made_obsolete("porcelain-tower", bo={"trade": 5})
    assert table.pass_until("research", "Bo").offered == ["pass"]


@card("panama-canal")
def test_the_panama_canal_has_no_cap_and_can_win_the_game():
    table = start_with("panama-canal", coins={"panama-canal": 14})
    assert table.game.result.victory == "economic"


@card("panama-canal")
def test_the_canals_coins_count_for_nobody_while_a_scout_blockades_it():
    table = Table("movement").player("Ann", scouts=["m14"])
    table.player("Bo", markers={"n14": "panama-canal"}, coins={"panama-canal": 3})
    table.choose("move:m14", "square:n14")
    assert (table.coins(table.ann), table.coins(table.bo)) == (0, 0)
    table.pass_until("research").pass_until("movement", "Ann").choose("move:n14", "square:m14")
    assert table.coins(table.bo) == 3


@card("panama-canal")
def test_the_canals_coins_cannot_be_stolen():
    bo = {"cities": ["h9"], "markers": {"n14": "panama-canal"}, "coins": {"panama-canal": 3}}
    table = duel({"markers": TWO_GENERALS}, {"armies": [], "trade": 1, **bo})
    assert table.decision.kind == "loot"
    assert "loot:coin" not in table.offered


@card("panama-canal")
def test_the_canals_coins_fall_with_its_city():
    bo = {"cities": ["h9"], "markers": {"g9": "panama-canal"}, "coins": {"panama-canal": 3}}
    table = duel({"markers": TWO_GENERALS}, {"armies": [], **bo})
    assert table.coins(table.bo) == 0


@card("statue-of-liberty")
def test_the_statue_of_liberty_teaches_one_rivals_tech_that_fits_and_research_goes_on():
    table = start_with("statue-of-liberty", trade=6).choose("use:statue-of-liberty")
    assert set(table.offered) == {"learn:pottery", "learn:writing"}
    assert "use:statue-of-liberty" not in table.choose("learn:writing").offered
    table.pass_until("research").choose("research:masonry", "pass")
    assert table.ann.techs == ("writing", "masonry")
    assert "use:statue-of-liberty" not in start_with("statue-of-liberty", ["a1"]).offered


@card("sydney-opera-house")
def test_the_opera_houses_step_brings_its_reward_even_the_victory():
    table = start_with("sydney-opera-house", track=14)
    assert [BASE_CARDS[event].level for event in table.ann.hand] == [3]
    assert start_with("sydney-opera-house", track=20).game.result.victory == "culture"


def shielded(phase, ann, bo=None):
    table = Table(phase, land={"p14": "F"}).player("Ann", **{"armies": ["m13"], **ann})
    markers = {"n14": "united-nations", "o14": "library", "n15": "artist"}
    return table.player("Bo", markers=markers, armies=["l13"], **bo or {})


@card("united-nations")
@pytest.mark.parametrize(
    ("event", "phase"),
    [
        ("sabotage", "start-of-turn"),
        ("catastrophe", "start-of-turn"),
        ("disaster", "start-of-turn"),
        ("deforestation", "start-of-turn"),
        ("the-citizens-are-revolting-1", "start-of-turn"),
        ("lost", "city-management"),
        ("defection", "movement"),
        ("wholesale-defection", "movement"),
    ],
)
def test_the_united_nations_stops_targeting_even_by_mass_media_unless_blockaded(event, phase):
    ann = {"hand": [event], "techs": ["mass-media"]}
    assert f"play:{event}" not in shielded(phase, ann).wise
    assert f"play:{event}" in shielded(phase, {**ann, "armies": ["n14"]}).wise


@card("united-nations", "drought")
def test_the_united_nations_shields_its_outskirts_from_others_events_only():
    table = shielded("start-of-turn", {"hand": ["drought"]}).choose("play:drought")
    assert table.squares & {"p14", "m14"} == {"m14"}
    table = shielded("start-of-turn", {}, {"hand": ["drought"]}).choose("done", "play:drought")
    assert "p14" in table.squares


@card("united-nations", "jousting-tourney", "civil-service")
def test_the_united_nations_shields_its_owners_events_from_events_but_not_from_spies():
    ann = {"hand": ["jousting-tourney", "hut-spy"], "techs": ["civil-service"]}
    table = shielded("city-management", ann, {"hand": ["we-love-the-despot-day"]})
    table.choose("done", "play:we-love-the-despot-day")
    assert table.offered == ["pass", "use:civil-service"]


@card("united-nations", "exchange-of-ideas")
@pytest.mark.parametrize(("answer", "known", "cards"), [("yes", 2, 0), ("no", 1, 1)])
def test_the_owner_of_the_united_nations_may_allow_or_refuse_an_exchange(answer, known, cards):
    ann = {"hand": ["exchange-of-ideas"], "techs": ["pottery"]}
    table = shielded("start-of-turn", ann, {"techs": ["writing"]})
    assert table.choose("play:exchange-of-ideas").deciding == "Bo"
    table.choose(answer)
    assert (len(table.ann.techs), len(table.bo.techs), len(table.ann.hand)) == (known, known, cards)
    assert "play:exchange-of-ideas" not in table.offered


@card("united-nations", "a-gift-from-afar")
def test_a_gift_from_afar_needs_the_consent_of_the_united_nations():
    table = shielded("city-management", {"hand": ["a-gift-from-afar"], "techs": ["banking"]})
    table.choose("use:banking").pay("a-gift-from-afar")
    assert table.asked == ("Bo", "confirm")
    table.choose("no").unopposed().pass_until("city-management")
    assert (table.production(), table.coins(table.bo)) == (0, 0)
    assert table.ann.hand == ("a-gift-from-afar",)
